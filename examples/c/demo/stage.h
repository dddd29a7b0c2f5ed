/* Shows one actor in the terminal: its HUD, and its events in words. */
#ifndef STAGE_H
#define STAGE_H

#include "vitals.h"

typedef struct {
    VitalsWorld* world;
    VitalsActor hero;
    /* Colours and real time for a person. Plain text, at once, for a pipe. */
    int is_live;
} Stage;

/* Ends the program with the library's own message, unless the call worked. */
void must(const Stage* stage, VitalsStatus status);

void narrate(const Stage* stage, const char* text);

/* Lets time pass at 60 frames a second, tells what happens, and ends on the HUD. */
void play(const Stage* stage, double seconds);

#endif
