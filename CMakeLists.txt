# Builds the library with cargo, and gives C and C++ the target vitals::vitals. See docs/cpp.md.
cmake_minimum_required(VERSION 3.21)
project(vitals LANGUAGES NONE)

include(bindings/cpp/cmake/vitals-target.cmake)

option(VITALS_SHARED "Link vitals as a shared library" ${BUILD_SHARED_LIBS})
set(VITALS_RUST_TARGET "" CACHE STRING "The Rust target triple, if it is not this machine's")
set(VITALS_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds vitals")
find_program(VITALS_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)

if(NOT VITALS_CARGO)
    message(FATAL_ERROR "vitals is built with Rust's cargo, which was not found. "
                        "Install Rust, set VITALS_CARGO, or use a prebuilt package through find_package.")
endif()
if(CMAKE_CROSSCOMPILING AND NOT VITALS_RUST_TARGET)
    message(FATAL_ERROR "To cross-compile vitals, set VITALS_RUST_TARGET to a triple such as aarch64-linux-android.")
endif()

set(folder "${VITALS_CARGO_TARGET_DIR}/release")
set(cargo_flags "")
set(import_library "")
if(VITALS_RUST_TARGET)
    set(folder "${VITALS_CARGO_TARGET_DIR}/${VITALS_RUST_TARGET}/release")
    set(cargo_flags --target ${VITALS_RUST_TARGET})
endif()

if(NOT VITALS_SHARED)
    set(library "${folder}/libvitals.a")
    if(MSVC)
        set(library "${folder}/vitals.lib")
    endif()
elseif(WIN32)
    set(library "${folder}/vitals.dll")
    set(import_library "${folder}/libvitals.dll.a")
    if(MSVC)
        set(import_library "${folder}/vitals.dll.lib")
    endif()
elseif(APPLE)
    set(library "${folder}/libvitals.dylib")
else()
    set(library "${folder}/libvitals.so")
endif()

# It runs on every build, because only cargo knows what is stale.
add_custom_target(vitals_cargo
    COMMAND "${VITALS_CARGO}" rustc --release --locked --package vitals-c --lib
            --crate-type $<IF:$<BOOL:${VITALS_SHARED}>,cdylib,staticlib>
            --target-dir "${VITALS_CARGO_TARGET_DIR}" ${cargo_flags}
    BYPRODUCTS "${library}" ${import_library}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Building vitals with cargo"
    USES_TERMINAL
    VERBATIM)

vitals_add_target(GLOBAL
    LIBRARY "${library}"
    IMPORT_LIBRARY "${import_library}"
    INCLUDES "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/bindings/cpp/include")
add_dependencies(vitals::vitals vitals_cargo)
