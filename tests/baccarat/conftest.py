import json
import subprocess

import pytest


@pytest.fixture
def on_micropython(pytestconfig):
    """Run a program on the real interpreter, with `given` set, and return its `answer`."""
    from sim.runtimes import micropython_executable

    def run(program, given):
        source = f"import json\ngiven = {given!r}\n{program}\nprint(json.dumps(answer))"
        command = [micropython_executable(), "-c", source]
        return json.loads(subprocess.check_output(command, cwd=pytestconfig.rootpath, timeout=60))

    return run
