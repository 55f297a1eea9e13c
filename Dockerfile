ARG BASE=python:3.15-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
# The lock file's versions apply, but not its development tools.
RUN --mount=type=cache,target=/root/.cache \
    python3 -m venv /opt/chainlab \
    && grep '^[a-z]' requirements.lock | tr -d '\\' > /tmp/versions \
    && /opt/chainlab/bin/pip install --constraint /tmp/versions '.[cluster]'

FROM ${BASE}
RUN useradd --uid 10001 --create-home chainlab && install -d -o chainlab -g chainlab -m 700 /data
COPY --from=build /opt/chainlab /opt/chainlab
ENV PATH=/opt/chainlab/bin:$PATH CHAINLAB_DATA=/data
USER chainlab
WORKDIR /home/chainlab
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=15s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/api/v1/health', timeout=5)"]
CMD ["chainlab", "serve", "--host", "0.0.0.0", "--port", "8000"]
