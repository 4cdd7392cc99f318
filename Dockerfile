# One image for every part: `yatzy gateway`, `yatzy worker` or `yatzy analysis`.
# BASE can be any Debian image with Python 3.11+, its headers and venv.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
RUN apt-get update && apt-get install --yes --no-install-recommends g++ npm
RUN python3 -m venv /opt/yatzy
WORKDIR /source
COPY . .
ARG EXTRAS
RUN /opt/yatzy/bin/pip install --no-cache-dir --constraint constraints.txt ".${EXTRAS:+[$EXTRAS]}" \
    && /opt/yatzy/bin/pip uninstall --yes pip

FROM ${BASE}
COPY --from=build /opt/yatzy /opt/yatzy
RUN install --directory --owner=10001 --group=10001 /var/cache/yatzy
ENV PATH=/opt/yatzy/bin:$PATH \
    YATZY_HOST=0.0.0.0 \
    YATZY_PORT=8000 \
    YATZY_ADMIN_HOST=0.0.0.0 \
    YATZY_ADMIN_PORT=9000 \
    YATZY_ANALYSIS_LISTEN=0.0.0.0:50051 \
    YATZY_CACHE=/var/cache/yatzy
USER 10001:10001
EXPOSE 8000 9000 50051
ENTRYPOINT ["yatzy"]
CMD ["--help"]
