services:
  parlour:
    build: .
    restart: unless-stopped
    ports:
      - "8080:8080"
    environment:
      PARLOUR_DATABASE_URL: postgresql://parlour@database/parlour
      PGPASSWORD: ${POSTGRES_PASSWORD:-parlour}
      # A container cannot see its computer's address, so QR codes need to be told it.
      PARLOUR_PUBLIC_URL: ${PARLOUR_PUBLIC_URL:-}
    volumes:
      - backups:/data
    depends_on:
      database:
        condition: service_healthy

  # It publishes no port: only Parlour's container can reach it.
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-parlour}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=parlour"]
      interval: 5s
      retries: 12

volumes:
  backups:
  database:
