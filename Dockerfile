FROM python:3.11-slim

COPY pyproject.toml README.md /src/
COPY game /src/game
COPY haru_site /src/haru_site
COPY leaderboard /src/leaderboard
COPY static /src/static
COPY templates /src/templates
COPY tools /src/tools
RUN python3 -m venv /opt/haru \
    && /opt/haru/bin/pip install --no-cache-dir /src \
    && groupadd --gid 10001 haru \
    && useradd --uid 10001 --gid haru --home-dir /data haru \
    && install -d -o haru -g haru -m 700 /data

ENV PATH=/opt/haru/bin:$PATH HARU_DATA_DIR=/data HARU_REQUIRE_VOLUME=on PORT=8000
USER 10001:10001
WORKDIR /data
EXPOSE 8000

HEALTHCHECK --timeout=15s --start-period=60s CMD ["python3", "-c", \
    "import http.client, os, sys; \
    site = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); \
    site.request('GET', '/healthz'); answer = site.getresponse(); \
    print(answer.read().decode()); sys.exit(answer.status != 200)"]
CMD ["haru", "serve", "--host", "0.0.0.0"]
