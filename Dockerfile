# The image holds Node, git and the Chromium of this Playwright version, which must be playwright-core's in package.json.
FROM mcr.microsoft.com/playwright:v1.66.1-noble
COPY package.json LICENSE /opt/tracewire/
COPY dist /opt/tracewire/dist
# Chromium needs a home that it can write to, also under `docker run --user`.
ENV HOME=/tmp
USER pwuser
WORKDIR /project
ENTRYPOINT ["node", "/opt/tracewire/dist/cli.js"]
CMD ["--help"]
