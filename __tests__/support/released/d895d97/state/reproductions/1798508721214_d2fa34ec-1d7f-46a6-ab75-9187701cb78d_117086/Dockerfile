# The image holds the browsers of this Playwright version, so change both versions together.
FROM mcr.microsoft.com/playwright:v1.66.1-noble
USER pwuser
WORKDIR /home/pwuser
RUN npm install --no-audit --no-fund @playwright/test@1.66.1
COPY playwright.config.* *.spec.ts ./
CMD ["npx", "playwright", "test"]
