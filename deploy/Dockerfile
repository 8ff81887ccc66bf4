# From the repository's root: docker build -f deploy/Dockerfile -t parlor .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS
ARG TARGETARCH
ARG VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -tags nomsgpack -trimpath -ldflags "-s -w -X parlor/internal/cli.version=$VERSION" -o /parlor .

# The image holds no PostgreSQL, so it needs DATABASE_URL.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /parlor /parlor
USER 65532:65532
ENV PARLOR_LISTEN=:8080 PARLOR_LOG_FORMAT=json
EXPOSE 8080
ENTRYPOINT ["/parlor"]
CMD ["serve"]
