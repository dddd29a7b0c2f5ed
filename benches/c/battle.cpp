// The battle workload through the C API, one call per command.
#include "contender.hpp"

int main(int argc, char** argv) { return battle::main<SingleCalls>(argc, argv); }
