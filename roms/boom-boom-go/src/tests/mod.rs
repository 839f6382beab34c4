mod bots;
