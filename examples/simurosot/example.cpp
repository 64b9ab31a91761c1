// A small strategy for either colour: a keeper, two backs, and two forwards who push the ball home.

#include <math.h>

#include "Strategy.h"

namespace {

const double MIDDLE_X = (FLEFTX + FRIGHTX) / 2, MIDDLE_Y = (FBOT + FTOP) / 2;
const double HALF_LENGTH = (FRIGHTX - FLEFTX) / 2;

// 1 when attacking the right goal, and -1 when attacking the left.
double forwards;

double within(double value, double limit) { return fmax(-limit, fmin(limit, value)); }

// Drives with whichever end of the robot is nearer to pointing at the target.
void drive(Robot &robot, double x, double y, double speed) {
    double bearing = atan2(y - robot.pos.y, x - robot.pos.x) * 180 / M_PI;
    double error = remainder(bearing - robot.rotation, 360);
    if (fabs(error) > 90) {
        error = remainder(error + 180, 360);
        speed = -speed;
    }
    speed *= pow(cos(error * M_PI / 180), 4);
    robot.velocityLeft = speed - 0.25 * error;
    robot.velocityRight = speed + 0.25 * error;
}

void stand(Robot &robot, double x, double y) {
    double distance = hypot(x - robot.pos.x, y - robot.pos.y);
    if (distance < 1) {
        robot.velocityLeft = robot.velocityRight = 0;
    } else {
        drive(robot, x, y, fmin(90, 6 * distance));
    }
}

// Curls in behind the ball, on its line to the goal, and runs through it.
void attack(Robot &robot, Vector3D ball) {
    double line = atan2(MIDDLE_Y - ball.y, MIDDLE_X + forwards * (HALF_LENGTH + 3) - ball.x);
    double bearing = atan2(ball.y - robot.pos.y, ball.x - robot.pos.x);
    double distance = hypot(ball.x - robot.pos.x, ball.y - robot.pos.y);
    double course = bearing + within(remainder(bearing - line, 2 * M_PI), atan2(7, distance));
    double x = MIDDLE_X + within(robot.pos.x + 4 * cos(course) - MIDDLE_X, HALF_LENGTH - 1.5);
    double y = MIDDLE_Y + within(robot.pos.y + 4 * sin(course) - MIDDLE_Y, FTOP - MIDDLE_Y - 1.5);
    drive(robot, x, y, 70);
}

} // namespace

void Create(Environment *env) { forwards = env->home[0].pos.x < MIDDLE_X ? 1 : -1; }

void Strategy(Environment *env) {
    Vector3D now = env->currentBall.pos, before = env->lastBall.pos;
    Vector3D ball = {now.x + 4 * (now.x - before.x), now.y + 4 * (now.y - before.y), 0};
    double goal_line = MIDDLE_X - forwards * HALF_LENGTH, across = ball.y - MIDDLE_Y;

    stand(env->home[0], goal_line + forwards * 2.5, MIDDLE_Y + within(across, 7));
    stand(env->home[1], goal_line + forwards * 16, MIDDLE_Y + within(across, 20));
    stand(env->home[2], goal_line + forwards * 30, MIDDLE_Y + within(across / 2, 20));
    attack(env->home[3], ball);
    attack(env->home[4], ball);
}

void Destroy(Environment *) {}
