// Preloaded into a service, this puts its clock ten minutes behind.
const { now } = Date;
Date.now = () => now() - 600_000;
