BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE first_try_winners (
	group_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	member_id VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (group_id, day, member_id)
);
CREATE TABLE groups (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	invite VARCHAR NOT NULL, proof_key VARCHAR DEFAULT '' NOT NULL, made_ms BIGINT, is_closed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (invite)
);
INSERT INTO "groups" VALUES('31b0904abf6d','Family','6ac46217344280eb47785f90732979ac','561bbcbafda7ff5b695739d4113149848f6fb1855abe5febc0209f5c8a3a167c',NULL,0);
CREATE TABLE members (
	id VARCHAR NOT NULL, 
	group_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	is_creator BOOLEAN NOT NULL, 
	joined_ms BIGINT NOT NULL, rejoined_ms BIGINT, 
	PRIMARY KEY (id), 
	UNIQUE (group_id, name_key), 
	FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('e7808ecf3366','31b0904abf6d','Ann','ann',1,1798194464219,NULL);
INSERT INTO "members" VALUES('639057e875d3','31b0904abf6d','Zoë 😀','zoë 😀',0,1798194464269,NULL);
CREATE TABLE probes (
	id INTEGER NOT NULL, 
	written_ms BIGINT NOT NULL, padding BLOB, 
	PRIMARY KEY (id)
);
INSERT INTO "probes" VALUES(1,1798273226551,NULL);
CREATE TABLE progress (
	member_id VARCHAR NOT NULL, 
	part VARCHAR NOT NULL, 
	tag VARCHAR NOT NULL, 
	size INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (member_id, part), 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "progress" VALUES('e7808ecf3366','bests','91b7847abee04826',9,X'5A6FC3AB20F09F9880');
CREATE TABLE results (
	member_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	late BOOLEAN NOT NULL, 
	group_id VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	moves VARCHAR NOT NULL, sent_later BOOLEAN DEFAULT 0 NOT NULL, finished BOOLEAN DEFAULT 0 NOT NULL, try_number INTEGER, first_try INTEGER, biggest_clear INTEGER, 
	PRIMARY KEY (member_id, day, late), 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('639057e875d3','2026-12-20',1,'31b0904abf6d',55,'000101203030104206010222125',0,0,NULL,NULL,NULL);
INSERT INTO "results" VALUES('e7808ecf3366','2026-12-20',0,'31b0904abf6d',33,'000101203030104206',0,0,NULL,NULL,NULL);
CREATE TABLE secrets (
	hash VARCHAR NOT NULL, 
	member_id VARCHAR NOT NULL, 
	made_ms BIGINT NOT NULL, 
	expires_ms BIGINT, kind VARCHAR DEFAULT '' NOT NULL, is_rejoin BOOLEAN DEFAULT 0 NOT NULL, seen_ms BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "secrets" VALUES('1d2e4afcd73c8d2318792bce89c6d61824a3d8efa052637086857f745f36057e','e7808ecf3366',1798194464221,NULL,'iPhone',0,1798194464221);
INSERT INTO "secrets" VALUES('a45e6eccacafff6671f5e5507a7698c732e739f632f138f61506b6af30c0e8f9','639057e875d3',1798194464270,NULL,'iPhone',0,1798194464270);
CREATE TABLE winners (
	group_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	member_id VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (group_id, day, member_id)
);
INSERT INTO "winners" VALUES('31b0904abf6d','2026-12-20','e7808ecf3366',33);
CREATE INDEX ix_secrets_member_id ON secrets (member_id);
CREATE INDEX ix_results_tables ON results (group_id, day, late, score, member_id);
COMMIT;
