-- Sign-in links and sessions of the browser board. A session has a row for each channel where it was asked for.
CREATE TABLE web_keys (
    digest TEXT NOT NULL,
    is_link INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER,
    language TEXT NOT NULL,
    asked_at REAL NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (digest, channel_id)
);
CREATE INDEX web_keys_by_user ON web_keys (user_id);
CREATE INDEX web_keys_by_server ON web_keys (guild_id);
CREATE INDEX web_keys_by_expiry ON web_keys (expires);
