# docker compose up
#     the app, at http://localhost:8000
# CHAINLAB_SCHEDULER=tcp://scheduler:8786 docker compose --profile cluster up --scale worker=4
#     the same, with experiments on Dask workers

x-chainlab: &chainlab
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# Dask runs any code that reaches it, so it gets a network with no way in or out.
x-dask: &dask
  <<: *chainlab
  profiles: [cluster]
  networks: [cluster]
  healthcheck:
    disable: true

services:
  app:
    <<: *chainlab
    ports: ["127.0.0.1:8000:8000"]
    environment:
      CHAINLAB_SCHEDULER: ${CHAINLAB_SCHEDULER:-}
    volumes: ["data:/data"]
    networks: [default, cluster]

  scheduler:
    <<: *dask
    command: [dask, scheduler, --port, "8786", --no-dashboard]

  worker:
    <<: *dask
    command: [dask, worker, "tcp://scheduler:8786", --no-dashboard]
    depends_on: [scheduler]

networks:
  cluster:
    internal: true

volumes:
  data:
