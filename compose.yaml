# The site and its PostgreSQL, for a proxy on the same machine: docs/containers.md.
services:
  site:
    build: .
    restart: unless-stopped
    read_only: true
    stop_grace_period: 15s
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - site:/data
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://haru@database:5432/haru
      # Outside the address, a password needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      HARU_ALLOWED_HOSTS: ${HARU_ALLOWED_HOSTS:-}
      HARU_TRUSTED_PROXIES: ${HARU_TRUSTED_PROXIES:-}
      HARU_HTTPS: ${HARU_HTTPS:-}
      HARU_RATE_LIMIT: ${HARU_RATE_LIMIT:-}
      HARU_OPERATOR: ${HARU_OPERATOR:-}
      HARU_CONTACT: ${HARU_CONTACT:-}
      HARU_KEEP_DAYS: ${HARU_KEEP_DAYS:-}

  database:
    image: postgres:15
    restart: unless-stopped
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: haru
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8
    healthcheck:
      # Over TCP: while the image makes its database, it listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=haru]
      interval: 5s
      retries: 12

volumes:
  site:
  database:
