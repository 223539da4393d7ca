# Every process of Coverline runs from this one image. From the repository's root:
#     docker build --file deploy/Dockerfile --tag coverline .
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
# The model providers: "models" for all four, or one of openai, anthropic, google and bedrock.
ARG EXTRA=models
WORKDIR /src
COPY requirements.lock pyproject.toml README.md ./
RUN python -m venv /opt/tools \
    && /opt/tools/bin/pip install --no-cache-dir --constraint requirements.lock uv
RUN python -m venv --without-pip /opt/coverline \
    && /opt/tools/bin/uv pip install --python /opt/coverline --no-cache --compile-bytecode \
        --constraint requirements.lock --requirement pyproject.toml --extra "$EXTRA"
COPY . .
RUN /opt/tools/bin/uv pip install --python /opt/coverline --no-cache --compile-bytecode --no-deps .

FROM ${BASE}
# The base has no bytecode for the standard library, and a read-only root could never keep any.
RUN python -m compileall -q -x '/(tests?|site-packages)/' /usr/local/lib/python3*
# A new volume takes its owner from the folder that it covers.
RUN install --directory --owner 10001 /var/lib/sandbox
COPY --from=build /opt/coverline /opt/coverline
ENV PATH=/opt/coverline/bin:$PATH \
    HOME=/tmp \
    USER=coverline \
    COVERLINE_HOST=0.0.0.0
# A number, so that Kubernetes can see that it is not root.
USER 10001:10001
ENTRYPOINT ["coverline"]
CMD ["--help"]
