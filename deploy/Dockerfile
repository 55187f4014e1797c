# Build from the repository's root: docker build -f deploy/Dockerfile -t dedup .
FROM python:3.14-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/app UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
COPY . .
RUN uv sync --locked --no-dev --no-editable --no-cache

FROM python:3.14-slim
RUN useradd --create-home dedup && install --directory --owner=dedup /data /data/files
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DEDUP_HOME=/data
USER dedup
WORKDIR /home/dedup
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["dedup"]
CMD ["up", "--host=0.0.0.0", "--print-logs"]
