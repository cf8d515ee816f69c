FROM python:3.12-slim

ARG EXTRAS=postgres,slack,telegram
RUN --mount=target=/source pip install --no-cache-dir "/source[$EXTRAS]"

ENV CHINWAG_DATA=/data CHINWAG_CACHE=/cache
RUN useradd --create-home chinwag && install -d -o chinwag /data /cache
USER chinwag

# The downloads are not needed once the models are prepared.
RUN HF_HOME=/tmp/hub chinwag train --offline && rm -rf /tmp/hub

VOLUME /data
EXPOSE 5005
ENTRYPOINT ["chinwag", "serve", "--host", "0.0.0.0"]
