"""A real, empty Neo4j on loopback, from Neo4j's own Maven artefacts. It needs Java 17 and Maven.

`python tests/neo4j_server.py` prints the variables for `--backend compose` and serves until Ctrl-C.
"""

import os
import secrets
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from audit.cache import cached

VERSION = "5.26.30"
POM = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>tests</groupId><artifactId>neo4j-server</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{VERSION}</version>
  </dependency></dependencies>
</project>"""
SETTINGS = """
server.bolt.listen_address=127.0.0.1:{port}
server.bolt.advertised_address=127.0.0.1:{port}
server.http.enabled=false
server.memory.pagecache.size=64m
db.tx_log.preallocate=false
dbms.usage_report.enabled=false
"""
# The pipe closes however this process ends, `kill -9` included.
UNTIL_INPUT_CLOSES = 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@"'


@contextmanager
def neo4j_server():
    """Gives the environment variables that point `audit` at the server."""
    jars = cached("servers", f"neo4j-{VERSION}", _download) / "lib" / "*"
    java = ["java", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", str(jars)]
    port, password = _free_port(), f"p{secrets.token_hex(12)}"
    with tempfile.TemporaryDirectory(prefix="neo4j-") as home:
        Path(home, "neo4j.conf").write_text(SETTINGS.format(port=port))
        subprocess.run(
            [*java, "org.neo4j.cli.AdminTool", "dbms", "set-initial-password", password],
            env=os.environ | {"NEO4J_HOME": home, "NEO4J_CONF": home},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        serve = ["org.neo4j.server.CommunityEntryPoint", "--home-dir", home, "--config-dir", home]
        with subprocess.Popen(
            ["sh", "-c", UNTIL_INPUT_CLOSES, "sh", *java, *serve, "--console-mode"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as server:
            _wait_for_start(server)
            yield {
                "AUDIT_NEO4J_URL": f"bolt://127.0.0.1:{port}",
                "AUDIT_NEO4J_USER": "neo4j",
                "AUDIT_NEO4J_PASSWORD": password,
            }


def _download(folder):
    (folder / "pom.xml").write_text(POM)
    goal = ["dependency:copy-dependencies", "-DoutputDirectory=lib", "-DincludeScope=runtime"]
    subprocess.run(["mvn", "--batch-mode", "--quiet", *goal], cwd=folder, check=True)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _wait_for_start(server):
    log = []
    for line in server.stdout:
        if line.rstrip().endswith("Started."):
            return
        log.append(line)
    raise RuntimeError(f"Neo4j did not start:\n{''.join(log)}")


if __name__ == "__main__":
    with suppress(KeyboardInterrupt), neo4j_server() as variables:
        print("export", *(f"{name}={value}" for name, value in variables.items()), flush=True)
        signal.pause()
