// The interface of a SimuroSot 5v5 strategy. docs/bots.md says how to compile and play one.
//
// Positions are in inches with y up, and rotations in degrees counter-clockwise from +x.
// Blue defends the right goal and yellow the left.
#pragma once

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define STRATEGY_API __declspec(dllexport)
#else
#define STRATEGY_API __attribute__((visibility("default")))
#endif

const long PLAYERS_PER_SIDE = 5;

// Environment::gameState: the latest restart.
const long FREE_BALL = 1, PLACE_KICK = 2, PENALTY_KICK = 3, FREE_KICK = 4, GOAL_KICK = 5;
// Environment::whosBall: who was given it.
const long ANYONES_BALL = 0, BLUE_BALL = 1, YELLOW_BALL = 2;

// The walls, the backs of the goals, and the posts.
const double FLEFTX = 6.8118, FRIGHTX = 93.4259, FBOT = 6.3730, FTOP = 77.2392;
const double GLEFT = 2.8748, GRIGHT = 97.3632;
const double GBOTY = 33.9320, GTOPY = 49.6801;

struct Vector3D {
    double x, y, z;
};

struct Bounds {
    long left, right, top, bottom;
};

struct Robot {
    Vector3D pos;
    double rotation;
    // Yours to set, within 125 either way. Both at zero brakes.
    double velocityLeft, velocityRight;
};

struct OpponentRobot {
    Vector3D pos;
    double rotation;
};

struct Ball {
    Vector3D pos;
};

struct Environment {
    // Robot 0 is the keeper.
    Robot home[PLAYERS_PER_SIDE];
    OpponentRobot opponent[PLAYERS_PER_SIDE];
    // predictedBall is yours, and is kept from one cycle to the next.
    Ball currentBall, lastBall, predictedBall;
    Bounds fieldBounds, goalBounds;
    long gameState, whosBall;
    // Yours too.
    void *userData;
};

extern "C" {
// Called once, with the robots in their places.
STRATEGY_API void Create(Environment *env);
// Called for each of the 60 cycles in a second.
STRATEGY_API void Strategy(Environment *env);
STRATEGY_API void Destroy(Environment *env);
}
