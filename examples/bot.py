"""A team for Touchline, under either ruleset. docs/bots.md explains the protocol.

touchline sim "bot:python3 examples/bot.py" meridian
"""

import json
import math
import sys
from cmath import phase, rect
from typing import Any

Json = dict[str, Any]


def point(pair: list[float]) -> complex:
    """Points are complex numbers here. The goal to attack is always at +x."""
    return complex(*pair)


def degrees(vector: complex) -> float:
    return math.degrees(phase(vector))


def within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


class Player:
    """Acts on what he himself has seen, and on nothing else."""

    def __init__(self, post: int, rules: Json) -> None:
        self.post, self.rules = post, rules
        self.goal = complex(rules["pitch"]["length"] / 2)
        self.ball = 0j
        self.is_nearest = False

    def act(self, me: Json, restart: Json | None) -> Json:
        at, look = point(me["at"]), me["look"]
        if ball := me["felt"] or (look and look["ball"]) or restart:
            self.ball = point(ball["at"])
        if look:
            mates = [m for post, m in enumerate(look["mates"]) if m and post not in (0, self.post)]
            gaps = [abs(point(mate["at"]) - self.ball) for mate in mates]
            self.is_nearest = all(abs(at - self.ball) <= gap for gap in gaps)

        chases = restart["taker"] == self.post if restart else self.is_nearest and self.post > 0
        if self.rules["ball"]["pushed_only"]:
            return self.push(me) if chases else self.drive(me, self.station() - at)
        if me["felt"] and me["on_his_feet"]:
            return self.kick(me, restart)
        return self.run(me, (self.ball if chases else self.station()) - at, chases)

    def station(self) -> complex:
        if self.post == 0:
            across = within(self.ball.imag / 2, self.rules["pitch"]["goal"]["width"] * 0.4)
            return -0.96 * self.goal + across * 1j
        share = [0.35, 0.6, 0.8, 0.9][self.post - 1]
        wing = [0.0, 0.0, -0.2, 0.2][self.post - 1]
        return self.ball * share - self.goal * (1 - share) + self.goal * wing * 1j

    def run(self, me: Json, way: complex, chases: bool) -> Json:
        """A turn and a dash each hold until changed, so he gives whichever is more needed."""
        has_arrived = abs(way) < 0.7 and not chases
        course = degrees(self.ball - point(me["at"]) if has_arrived else way)
        if abs(math.remainder(course - me["heading"], 360)) > 15:
            return {"turn": course}
        return {"dash": 0 if has_arrived else me["top_speed"] * (1 if chases else 0.6)}

    def kick(self, me: Json, restart: Json | None) -> Json:
        to_goal = self.goal - self.ball
        if restart and restart["kind"] == "kick_off":
            speed, way, intent = 5, -to_goal, "touch"
        elif self.post == 0:
            speed, way, intent = 18, to_goal + 9j, "clearance"
        elif abs(to_goal) < 11:
            speed, way, intent = 24, to_goal + math.copysign(0.9, -self.ball.imag) * 1j, "shot"
        else:
            speed, way, intent = 8, to_goal, "touch"
        # A kick adds to the velocity that the ball has.
        change = rect(speed, phase(way)) - point(me["felt"]["velocity"])
        return {"kick": {"power": abs(change), "angle": degrees(change), "intent": intent}}

    def push(self, me: Json) -> Json:
        """Curls in behind the ball, on its line to the goal, and runs through it."""
        to_ball = self.ball - point(me["at"])
        off_line = math.remainder(phase(to_ball) - phase(self.goal * 1.05 - self.ball), math.tau)
        way = rect(0.1, phase(to_ball) + within(off_line, math.atan2(0.18, abs(to_ball))))
        target, pitch = point(me["at"]) + way, self.rules["pitch"]
        x, y = pitch["length"] / 2 - 0.04, pitch["width"] / 2 - 0.04
        inside = complex(within(target.real, x), within(target.imag, y))
        return self.drive(me, (inside - point(me["at"])) * 4)

    def drive(self, me: Json, way: complex) -> Json:
        if abs(way) < 0.02:
            return {"wheels": [0, 0]}
        # A robot is as good backwards as forwards.
        error = math.remainder(degrees(way) - me["heading"], 360)
        speed = min(70, 200 * abs(way)) * math.cos(math.radians(error)) ** 5
        turn = math.remainder(error, 180) / 4
        return {"wheels": [speed - turn, speed + turn]}


def main() -> None:
    players: list[Player] = []
    for line in sys.stdin:
        message = json.loads(line)
        answer: Json
        if message["type"] == "start":
            players = [Player(post, message["rules"]) for post in range(5)]
            answer = {"protocol": 1}
        elif message["type"] == "line_up":
            answer = {"tick": message["tick"]}
        elif message["type"] == "tick":
            senses = zip(players, message["players"], strict=True)
            commands = [player.act(me, message["restart"]) for player, me in senses]
            answer = {"tick": message["tick"], "commands": commands}
        else:
            continue
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
