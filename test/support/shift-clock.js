// Preloaded into a service, this makes it run some days in the future.
const now = Date.now;
Date.now = () => now() + Number(process.env.TEST_DAYS_AHEAD) * 86_400_000;
