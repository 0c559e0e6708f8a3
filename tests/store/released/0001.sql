BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE challenge_games (
	game_id VARCHAR(32) NOT NULL, 
	challenge_id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "challenge_games" VALUES('eZBwu47JsdRyEXBz','fzO7vb_sD4hea3kr','Bia');
CREATE TABLE challenges (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	puzzle VARCHAR(16) NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	secrets JSON NOT NULL, 
	options JSON NOT NULL, 
	made_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('fzO7vb_sD4hea3kr','3ba3f5f43b92602683c19aee62a20342','hardword','en','[{"word": "pilha", "hint": null, "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": true}','2026-03-10 15:00:27.000000');
CREATE TABLE dailies (
	language VARCHAR(8) NOT NULL, 
	day DATE NOT NULL, 
	puzzle VARCHAR(16) NOT NULL, 
	secrets JSON NOT NULL, 
	options JSON NOT NULL, 
	PRIMARY KEY (language, day, puzzle)
);
INSERT INTO "dailies" VALUES('pt','2026-03-10','forca','[{"word": "kernel", "hint": "Parte central do sistema operacional, com acesso total ao hardware.", "topic": "systems", "translation": "kernel"}]','{}');
CREATE TABLE devices (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('cd93782b7fb95559de14f738b65988af','3ba3f5f43b92602683c19aee62a20342');
CREATE TABLE events (
	game_id VARCHAR(32) NOT NULL, 
	turn INTEGER NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	data JSON NOT NULL, 
	happened_at DATETIME NOT NULL, 
	PRIMARY KEY (game_id, turn, type), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('rxUtl_U7pfyqggNX',0,'guess','{"letter": "A"}','2026-03-10 15:00:04.000000');
INSERT INTO "events" VALUES('rxUtl_U7pfyqggNX',1,'guess','{"letter": "Z"}','2026-03-10 15:00:05.000000');
INSERT INTO "events" VALUES('rxUtl_U7pfyqggNX',2,'guess','{"word": "ACAO2"}','2026-03-10 15:00:06.000000');
INSERT INTO "events" VALUES('AanPEYgz6fb1E4Fg',0,'guess','{"letter": "A"}','2026-03-10 15:00:11.000000');
INSERT INTO "events" VALUES('AanPEYgz6fb1E4Fg',1,'guess','{"word": "ERRADA"}','2026-03-10 15:00:12.000000');
INSERT INTO "events" VALUES('rzpVZJgjPzIC9t6v',0,'guess','{"word": "\u00c1RVORE"}','2026-03-10 15:00:16.000000');
INSERT INTO "events" VALUES('i1fIMxWDLmnU4hwn',0,'hint 0','{}','2026-03-10 15:00:24.000000');
INSERT INTO "events" VALUES('eZBwu47JsdRyEXBz',0,'guess','{"word": "PILHA"}','2026-03-10 15:00:31.000000');
INSERT INTO "events" VALUES('8Jfi7XspicgfG-kB',0,'guess','{"word": "ERRADA"}','2026-03-10 15:00:51.000000');
INSERT INTO "events" VALUES('8Jfi7XspicgfG-kB',1,'recall','{"word": "WIFI"}','2026-03-10 15:00:55.000000');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	puzzle VARCHAR(16) NOT NULL, 
	mode VARCHAR(16) NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	day DATE, 
	source VARCHAR(40), 
	secrets JSON NOT NULL, 
	options JSON NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	turns INTEGER NOT NULL, 
	errors INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	moved_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('rxUtl_U7pfyqggNX','3ba3f5f43b92602683c19aee62a20342','forca','friend','en',NULL,NULL,'[{"word": "A\u00e7\u00e3o 2", "hint": "<\u00e9>", "topic": null, "translation": null}]','{}','won',3,1,0,'2026-03-10 15:00:03.000000','2026-03-10 15:00:06.000000');
INSERT INTO "games" VALUES('AanPEYgz6fb1E4Fg','3ba3f5f43b92602683c19aee62a20342','forca','daily','pt','2026-03-10','computing','[{"word": "kernel", "hint": "Parte central do sistema operacional, com acesso total ao hardware.", "topic": "systems", "translation": "kernel"}]','{}','lost',2,6,0,'2026-03-10 15:00:10.000000','2026-03-10 15:00:12.000000');
INSERT INTO "games" VALUES('rzpVZJgjPzIC9t6v','3ba3f5f43b92602683c19aee62a20342','dueto','practice','pt',NULL,'computing','[{"word": "brilho", "hint": "Quantidade de luz que a tela emite, e que pesa na bateria.", "topic": "media", "translation": "brightness"}, {"word": "d\u00edgito", "hint": "Cada s\u00edmbolo usado para escrever um n\u00famero.", "topic": "architecture", "translation": "digit"}]','{"hard": true, "any_letters": false, "show_hint": false}','playing',1,0,0,'2026-03-10 15:00:15.000000','2026-03-10 15:00:16.000000');
INSERT INTO "games" VALUES('i1fIMxWDLmnU4hwn','3ba3f5f43b92602683c19aee62a20342','hardword','practice','en',NULL,'own list','[{"word": "rede", "hint": "liga tudo", "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": false}','playing',0,0,1,'2026-03-10 15:00:22.000000','2026-03-10 15:00:22.000000');
INSERT INTO "games" VALUES('eZBwu47JsdRyEXBz','bdb339768bc5e4fecbe55a442056919b','hardword','challenge','en',NULL,NULL,'[{"word": "pilha", "hint": null, "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": true}','won',1,0,0,'2026-03-10 15:00:30.000000','2026-03-10 15:00:31.000000');
INSERT INTO "games" VALUES('8Jfi7XspicgfG-kB','bdb339768bc5e4fecbe55a442056919b','forca','room','en',NULL,NULL,'[{"word": "wi-fi", "hint": "sem fio", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-03-10 15:00:49.000000','2026-03-10 15:00:51.000000');
CREATE TABLE link_codes (
	code VARCHAR(16) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "link_codes" VALUES('9J9PX7CW','3ba3f5f43b92602683c19aee62a20342','2026-03-10 15:10:58.000000');
CREATE TABLE own_lists (
	player_id VARCHAR(32) NOT NULL, 
	size INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	saved_at DATETIME NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "own_lists" VALUES('3ba3f5f43b92602683c19aee62a20342',2,'byte	oito bits	
rede	liga tudo	','2026-03-10 15:00:19.000000');
CREATE TABLE room_games (
	seat_id VARCHAR(32) NOT NULL, 
	round INTEGER NOT NULL, 
	word INTEGER NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	recalled BOOLEAN, 
	PRIMARY KEY (seat_id, round, word), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(seat_id) REFERENCES seats (id), 
	UNIQUE (game_id)
);
INSERT INTO "room_games" VALUES('h60JxY5JPj_58Dk0',1,0,'8Jfi7XspicgfG-kB',1,1,1);
CREATE TABLE rooms (
	code VARCHAR(16) NOT NULL, 
	token_digest VARCHAR(64) NOT NULL, 
	title TEXT NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	words TEXT NOT NULL, 
	options JSON NOT NULL, 
	rounds INTEGER NOT NULL, 
	locked BOOLEAN NOT NULL, 
	closes_at DATETIME, 
	made_at DATETIME NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('R9R9TF','32ffbce9a863bdf5fe42417bf56128162b2325e5d6cf2885d824ae4ee3e3f043','7º B','en','wi-fi	sem fio	','{"kind": "hardword", "show_hints": true, "picture": "gallows", "reveal": "at_close", "recall": true}',1,0,NULL,'2026-03-10 15:00:40.000000');
CREATE TABLE seats (
	id VARCHAR(32) NOT NULL, 
	room_code VARCHAR(16) NOT NULL, 
	player_id VARCHAR(32), 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	joined_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(room_code) REFERENCES rooms (code)
);
INSERT INTO "seats" VALUES('h60JxY5JPj_58Dk0','R9R9TF','bdb339768bc5e4fecbe55a442056919b',1,'Bia',0,'2026-03-10 15:00:45.000000');
CREATE TABLE tallies (
	"key" VARCHAR(128) NOT NULL, 
	count INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "tallies" VALUES('stored 3ba3f5f43b92602683c19aee62a20342',9,'2026-03-11 15:00:02.000000');
INSERT INTO "tallies" VALUES('stored testclient',12,'2026-03-11 15:00:02.000000');
INSERT INTO "tallies" VALUES('stored bdb339768bc5e4fecbe55a442056919b',3,'2026-03-11 15:00:29.000000');
CREATE TABLE visits (
	player_id VARCHAR(32) NOT NULL, 
	day DATE NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "visits" VALUES('3ba3f5f43b92602683c19aee62a20342','2026-03-10');
INSERT INTO "visits" VALUES('bdb339768bc5e4fecbe55a442056919b','2026-03-10');
CREATE INDEX ix_challenges_player_id ON challenges (player_id);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX games_of_player ON games (player_id, started_at);
CREATE UNIQUE INDEX one_game_a_day ON games (player_id, day, puzzle, language);
CREATE INDEX ix_tallies_expires_at ON tallies (expires_at);
CREATE INDEX ix_challenge_games_challenge_id ON challenge_games (challenge_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_seats_room_code ON seats (room_code);
COMMIT;
