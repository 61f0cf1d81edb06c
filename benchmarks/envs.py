"""Steps a second through PettingZoo, beside its own Connect Four: python -m benchmarks.envs

A step is `last()`, a random legal action and `step()`, resets included. Time is CPU time, and the environments take
turns, so that a busy machine slows them alike. Connect Four needs pygame-ce.
"""

import argparse
import random
import time

import numpy as np
from pettingzoo.classic.connect_four import connect_four

from benchmarks.intervals import mean_interval
from zashiki.base import build
from zashiki.envs import ringyo_v0, ukiyo_v0


def rate(env, seconds, rng):
    steps, start = 0, time.process_time()
    while time.process_time() - start < seconds:
        env.reset(seed=rng.randrange(2**31))
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            live = not (terminated or truncated)
            env.step(rng.choice(np.flatnonzero(observation["action_mask"])) if live else None)
            steps += live
    return steps / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each environment in each round")
    parser.add_argument("--rounds", type=int, default=10)
    arguments, rng = parser.parse_args(), random.Random(0)
    envs = {"connect_four_v3": connect_four.env(), "connect_four_v3, without its wrappers": connect_four.raw_env()}
    for name, game in (("ukiyo_v0", ukiyo_v0), ("ringyo_v0", ringyo_v0)):
        envs |= {f"{name}, {players} players": game.env(players=players) for players in (2, 4)}
    rounds = [[rate(env, arguments.seconds, rng) for env in envs.values()] for _ in range(arguments.rounds + 1)][1:]
    print(f"The rules are {build.describe()}.\n")
    print("| environment | steps a second | against connect_four_v3 |\n|---|---|---|")
    for at, name in enumerate(envs):
        ratio, low, high = mean_interval([rates[at] / rates[0] for rates in rounds])
        mean = sum(rates[at] for rates in rounds) / len(rounds)
        print(f"| {name} | {mean:,.0f} | {ratio:.2f}× ({low:.2f} to {high:.2f}) |")


if __name__ == "__main__":
    main()
