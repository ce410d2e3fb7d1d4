# `npm run check:image` runs these steps without Docker. It needs relative paths in every RUN but the one for apt.

FROM node:24.16.0-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
RUN mkdir bin data && ln -s ../dist/server/main.js bin/licet-server && ln -s ../dist/cli/main.js bin/licet

FROM node:24.16.0-bookworm-slim AS packages
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The server's user could not make the local chain's program executable by itself.
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && chmod +x node_modules/@foundry-rs/anvil-*/bin/anvil

FROM node:24.16.0-bookworm-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ffmpeg && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY package.json LICENSE ./
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/bin bin
COPY --from=build --chown=1000:1000 /app/data data
ENV PATH=/app/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=4000 LICET_DATA_DIR=/app/data
USER 1000:1000
VOLUME /app/data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=2m \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["licet-server"]
CMD ["start"]
