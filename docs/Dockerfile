# From the top of a clone: docker build -f docs/Dockerfile -t gambridge .
# hosting.md, beside this file, has the rest.
FROM debian:bookworm-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates python3-venv stockfish tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin gambridge \
    && install -d -o gambridge -g gambridge -m 700 /data

# By name, so that no .env or database gets into the image.
COPY pyproject.toml constraints.txt hatch_build.py README.md LICENSE /src/
COPY bot /src/bot
COPY games /src/games
COPY storage /src/storage
# npm only bundles the browser board, and is gone again by the end of this layer.
RUN apt-get update \
    && apt-get install -y --no-install-recommends npm \
    && python3 -m venv /opt/gambridge \
    && npm_config_cache=/tmp/npm /opt/gambridge/bin/pip install --no-cache-dir -c /src/constraints.txt /src \
    && test -f /opt/gambridge/lib/python3*/site-packages/bot/web/static/index.html \
    && apt-get purge -y --autoremove npm \
    && rm -rf /var/lib/apt/lists/* /tmp/npm /src/bot/web/page/node_modules

ENV PATH=/opt/gambridge/bin:/usr/bin:/bin LANG=C.UTF-8 GAMBRIDGE_DB=/data/gambridge.db METRICS_PORT=9108
USER gambridge
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['METRICS_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["gambridge"]
CMD ["run"]
