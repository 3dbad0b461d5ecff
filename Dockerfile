FROM --platform=$BUILDPLATFORM node:22-slim AS pages
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
COPY widget widget
RUN mkdir -p widget/dist && node widget/build.mjs

FROM --platform=$BUILDPLATFORM golang:1.26 AS programs
ARG TARGETOS TARGETARCH
WORKDIR /src
COPY . .
COPY --from=pages /src/widget/dist widget/dist
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -buildvcs=false -trimpath -ldflags '-s -w' -o /out/ \
    ./core-mcp/cmd/gauvendi-core ./openai-client/cmd/gauvendi-adapter
RUN mkdir -p /writable/data /writable/tmp

# The programs are static and carry their own time zones, so they need only certificates.
FROM scratch
COPY --from=programs /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=programs --chown=65532:65532 /writable/ /
COPY --from=programs /out/ /usr/local/bin/
USER 65532:65532
WORKDIR /data
VOLUME /data
# The database is /data/gauvendi/hotel.db. Setting GAUVENDI_DB here would win over a user's DB_HOST.
ENV PATH=/usr/local/bin HOME=/data XDG_DATA_HOME=/data GAUVENDI_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=12s --start-period=30s CMD ["gauvendi-adapter", "--check-health"]
CMD ["gauvendi-adapter"]
