"""Both games behind the standard interfaces of research. Importing this registers the Gymnasium environments."""

from importlib.util import find_spec

if not all(map(find_spec, ("gymnasium", "pettingzoo", "resvg_py", "PIL"))):
    raise ModuleNotFoundError("The environments need their extra. In Zashiki's folder, run: pip install '.[envs]'")

from gymnasium import register

from zashiki.envs import ringyo_v0, ukiyo_v0
from zashiki.envs.games import ENCODINGS

__all__ = ["ringyo_v0", "ukiyo_v0"]

for _name in ENCODINGS:
    register(f"zashiki/{_name.title()}Solo-v0", "zashiki.envs.solo:SoloEnv", kwargs={"game": _name})
    register(f"zashiki/{_name.title()}Versus-v0", "zashiki.envs.versus:VersusEnv", kwargs={"game": _name})
