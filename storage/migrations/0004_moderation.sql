ALTER TABLE servers ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE servers ADD COLUMN log_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN daily_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN daily_hour INTEGER NOT NULL DEFAULT 9;
ALTER TABLE servers ADD COLUMN theme TEXT;
CREATE INDEX servers_by_log ON servers (log_channel_id) WHERE log_channel_id IS NOT NULL;
CREATE INDEX servers_by_daily ON servers (daily_channel_id) WHERE daily_channel_id IS NOT NULL;
