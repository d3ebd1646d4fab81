"""The spaces of the environments that come with gymnasium, and of the Atari games."""

import numpy as np
from _shapecheck import known, unknown

from ..spaces import Box, Discrete, Tuple
from ._simulated import Atari, MuJoCo, Pendulum, Simulated

# An observation is a shape, or a number of states. An action is a shape, or a number of choices.
_CLASSIC = {
    "Acrobot": ((6,), 3),
    "BipedalWalker": ((24,), (4,)),
    "BipedalWalkerHardcore": ((24,), (4,)),
    "CarRacing": ((96, 96, 3), (3,)),
    "CartPole": ((4,), 2),
    "CliffWalking": (48, 4),
    "CliffWalkingSlippery": (48, 4),
    "FrozenLake": (16, 4),
    "FrozenLake8x8": (64, 4),
    "LunarLander": ((8,), 4),
    "LunarLanderContinuous": ((8,), (2,)),
    "MountainCar": ((2,), 3),
    "MountainCarContinuous": ((2,), (1,)),
    "Pendulum": ((3,), (1,)),
    "Taxi": (500, 6),
}
# The length of an observation before v4, at v4 and at v5; and that of an action.
_MUJOCO = {
    "Ant": ((111, 27, 105), 8),
    "HalfCheetah": ((17, 17, 17), 6),
    "Hopper": ((11, 11, 11), 3),
    "Humanoid": ((376, 376, 348), 17),
    "HumanoidStandup": ((376, 376, 348), 17),
    "InvertedDoublePendulum": ((11, 11, 9), 1),
    "InvertedPendulum": ((4, 4, 4), 1),
    "Pusher": ((23, 23, 23), 7),
    "Reacher": ((11, 11, 10), 2),
    "Swimmer": ((8, 8, 8), 2),
    "Walker2d": ((17, 17, 17), 6),
}
_MUJOCO_VERSIONS = {"v2": 0, "v3": 0, "v4": 1, "v5": 2}
# The games whose screen is 210 by 160, by their number of actions.
_ATARI = {
    3: "Freeway Skiing",
    4: "Atlantis Breakout",
    6: "Bowling DemonAttack NameThisGame Pong Qbert SpaceInvaders UpNDown",
    7: "Assault",
    8: "Gopher Phoenix Tutankham",
    9: "Asterix BeamRider CrazyClimber Enduro MsPacman VideoPinball",
    10: "Amidar TimePilot WizardOfWor",
    14: "Asteroids KungFuMaster",
    18: """
        Alien BankHeist BattleZone Berzerk Boxing Centipede ChopperCommand Defender DoubleDunk ElevatorAction
        FishingDerby Frostbite Gravitar Hero IceHockey Jamesbond Kangaroo Krull MontezumaRevenge Pitfall
        PrivateEye Riverraid RoadRunner Robotank Seaquest Solaris StarGunner Tennis Venture YarsRevenge Zaxxon
    """,
}
_KEEPING_SPACES = frozenset(
    """
    ctrl_cost_weight domain_randomize enable_wind forward_reward_weight frame_skip frameskip g goal_velocity
    gravity hardcore healthy_reward height is_rainy is_slippery lap_complete_percent
    max_num_frames_per_episode natural render_mode repeat_action_probability reset_noise_scale sab
    sutton_barto_reward terminate_when_unhealthy turbulence_power width wind_power
    """.split()
)


def built_in(id, options):
    """An option that is not known to leave the spaces as they are gives an unknown environment."""
    name, _, version = id.removeprefix("ALE/").partition("-")
    changes = {key: value for key, value in options.items() if key not in _KEEPING_SPACES}
    env = None
    if known(changes):
        env = _classic(name, changes) or _mujoco(name, version, changes) or _atari(name, version, changes)
    if env is None:
        return unknown(f"the environment {id} is not modelled")
    env.render_mode = options.get("render_mode")
    return env


def _space(size, dtype=np.float32):
    return Box(-1, 1, size, dtype) if isinstance(size, tuple) else Discrete(size)


def _classic(name, changes):
    if name == "Blackjack" and not changes:
        return Simulated(Tuple([Discrete(32), Discrete(11), Discrete(2)]), Discrete(2))
    if name not in _CLASSIC:
        return None
    observation, action = _CLASSIC[name]
    if name == "LunarLander" and changes.pop("continuous", False):
        action = (2,)
    elif name == "CarRacing" and not changes.pop("continuous", True):
        action = 5
    elif name.startswith("FrozenLake"):
        observation = {"4x4": 16, "8x8": 64}.get(changes.pop("map_name", "")) or observation
        if (rows := changes.pop("desc", None)) is not None:
            observation = len(rows) * len(rows[0])
    cls = Pendulum if name == "Pendulum" else Simulated
    dtype = np.uint8 if name == "CarRacing" else np.float32
    return None if changes else cls(_space(observation, dtype), _space(action))


def _mujoco(name, version, changes):
    if name not in _MUJOCO or version not in _MUJOCO_VERSIONS or changes:
        return None
    lengths, actions = _MUJOCO[name]
    return MuJoCo(_space((lengths[_MUJOCO_VERSIONS[version]],), np.float64), _space((actions,)))


def _atari(name, version, changes):
    game = name.removesuffix("NoFrameskip").removesuffix("Deterministic")
    counts = [count for count, games in _ATARI.items() if game in games.split()]
    seen = changes.pop("obs_type", "ram" if version.startswith("ram") else "rgb")
    shape = {"rgb": (210, 160, 3), "grayscale": (210, 160), "ram": (128,)}.get(seen)
    is_full = changes.pop("full_action_space", False)
    if not counts or shape is None or changes:
        return None
    return Atari(_space(shape, np.uint8), Discrete(18 if is_full else counts[0]))
