# Two replicas on PostgreSQL, behind a proxy that gets its own HTTPS certificate. See docs/operating.md.
name: gauvendi

x-replica: &replica
  build: .
  restart: unless-stopped
  # Calls in progress may take 65 seconds to finish.
  stop_grace_period: 75s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    # These win over .env, which may have been written for a server on SQLite.
    GAUVENDI_DB: ""
    GAUVENDI_LISTEN: 0.0.0.0:8080
    # Nothing but the proxy can reach a replica, since none publishes a port.
    GAUVENDI_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    DB_HOST: postgres
    DB_PORT: "5432"
    DB_NAME: hotel
    DB_USER: hotel
  depends_on:
    postgres: { condition: service_healthy }

services:
  hotel-1: *replica
  hotel-2: *replica

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: hotel
      POSTGRES_USER: hotel
      POSTGRES_PASSWORD: ${DB_PASSWORD:?put a password of your own in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the server does not open until it has made the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hotel]
      interval: 3s
      retries: 20

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      PUBLIC_URL: ${GAUVENDI_PUBLIC_URL:?put the hotel's address in .env, or http://localhost for a trial}
      REPLICAS: hotel-1:8080 hotel-2:8080
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [hotel-1, hotel-2]

volumes:
  database:
  certificates:
