// A strategy with every bad habit, which reports on standard error what it is shown.

#include "stdafx.h"

#include <fstream.h>
#include <math.h>

#include "Strategy.h"

// The C library has functions with these names.
double step = 2, error = 1;
bool is_attached = false;

BOOL APIENTRY DllMain(HMODULE, DWORD reason, LPVOID) {
    is_attached = reason == DLL_PROCESS_ATTACH;
    return TRUE;
}

extern "C" __declspec(dllexport) void Create(Environment *env) {
    env->userData = new long(0);
    step = error = 0;
}

extern "C" __declspec(dllexport) void Strategy(Environment *env) {
    long cycle = (*(long *)env->userData)++;
    if (cycle == 0) {
        ofstream("debug.txt") << getchar() << endl;
    }
    bool is_placed = fabs(env->currentBall.pos.x - 50.119) + fabs(env->lastBall.pos.y - 41.806) < 0.01;
    if (env->gameState == PLACE_KICK && is_placed && env->predictedBall.pos.z == 0) {
        fprintf(stderr, "%s keeper at %d, theirs %s\n", is_attached ? "attached" : "detached",
                (int)lround(env->home[0].rotation), env->opponent[0].pos.x < 50 ? "left" : "right");
    }
    env->predictedBall.pos.z = env->gameState == PLACE_KICK && is_placed;
    printf("cycle %ld\n", cycle);
    env->home[1].velocityLeft = 514;
    env->home[1].velocityRight = -2147483648.0;
    env->home[3].velocityLeft = NAN;
    env->home[0].pos.x = env->currentBall.pos.x = env->gameState = 0;
    if (getenv("CRASH") && cycle == 50) {
        *(volatile int *)0 = 0;
    }
    if (getenv("THROW")) {
        throw cycle;
    }
}

extern "C" __declspec(dllexport) void Destroy(Environment *env) {
    fprintf(stderr, "destroyed after %s\n", *(long *)env->userData > 100 ? "many" : "few");
}
