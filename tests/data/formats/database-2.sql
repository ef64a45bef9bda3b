BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE computer_bests (
	day DATE NOT NULL, 
	moves VARCHAR NOT NULL, engine VARCHAR DEFAULT '1.0.0' NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "computer_bests" VALUES('2026-12-19','000101203','21525ab400d1');
CREATE TABLE groups (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	invite VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (invite)
);
INSERT INTO "groups" VALUES('31b0904abf6d','Family','6ac46217344280eb47785f90732979ac');
CREATE TABLE members (
	id VARCHAR NOT NULL, 
	group_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	is_creator BOOLEAN NOT NULL, 
	joined_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (group_id, name_key), 
	FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('e7808ecf3366','31b0904abf6d','Ann','ann',1,1798194464219);
INSERT INTO "members" VALUES('639057e875d3','31b0904abf6d','Zoë 😀','zoë 😀',0,1798194464269);
CREATE TABLE results (
	member_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	late BOOLEAN NOT NULL, 
	group_id VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	moves VARCHAR NOT NULL, 
	PRIMARY KEY (member_id, day, late), 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('639057e875d3','2026-12-20',1,'31b0904abf6d',55,'000101203030104206010222125');
INSERT INTO "results" VALUES('e7808ecf3366','2026-12-20',0,'31b0904abf6d',33,'000101203030104206');
CREATE TABLE secrets (
	hash VARCHAR NOT NULL, 
	member_id VARCHAR NOT NULL, 
	made_ms BIGINT NOT NULL, 
	expires_ms BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "secrets" VALUES('1d2e4afcd73c8d2318792bce89c6d61824a3d8efa052637086857f745f36057e','e7808ecf3366',1798194464221,NULL);
INSERT INTO "secrets" VALUES('a45e6eccacafff6671f5e5507a7698c732e739f632f138f61506b6af30c0e8f9','639057e875d3',1798194464270,NULL);
CREATE INDEX ix_secrets_member_id ON secrets (member_id);
CREATE INDEX ix_results_tables ON results (group_id, day, late, score, member_id);
COMMIT;
