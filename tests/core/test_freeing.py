import subprocess
import sys

SCRIPT = """
import zashiki
for name in ("ukiyo", "ringyo"):
    game = zashiki.new_game(name, seed=1)
    tree = None
    for _ in range(300):
        tree = (game.after(0), tree)
    del tree
"""


def test_games_can_be_freed_from_deep_in_a_search_tree():
    """Compiled classes marked `acyclic` corrupt memory when they are freed 50 levels down."""
    assert subprocess.run([sys.executable, "-X", "dev", "-c", SCRIPT], capture_output=True).returncode == 0
