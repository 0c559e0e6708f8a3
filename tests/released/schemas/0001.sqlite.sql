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
INSERT INTO "challenge_games" VALUES('82fOekFKQhBGpxT0','icy3_XVsMU2Zv2OM','Beto');
INSERT INTO "challenge_games" VALUES('XP1xbeN_RQ2tvfen','DNrF_nSlgOvVPgva','Beto');
INSERT INTO "challenge_games" VALUES('HxsoECb-Pn9sN0KL','igskur8CnkXLh65M','Beto');
INSERT INTO "challenge_games" VALUES('dHkeGAbRadfllnP1','Ue-k3XNZz4G7TBlv','Beto');
INSERT INTO "challenge_games" VALUES('pSdZRJh5J1XzHuZG','Zahf6medV33dCZE9','Beto');
INSERT INTO "challenge_games" VALUES('Iy_68IjjS7VxeNUj','LLd8P1oW1834vb4f','Beto');
INSERT INTO "challenge_games" VALUES('1zw5imfHB5oTRrC8','geAhCJPMgtOR7RDt','Beto');
INSERT INTO "challenge_games" VALUES('pA-yNH34XBhQuB4n','lVwRAl8BqXh-3n1L','Beto');
INSERT INTO "challenge_games" VALUES('V2Kw1D4beUj9KLDc','INy8IyEzQh6ox3n5','Beto');
INSERT INTO "challenge_games" VALUES('gq1LMbnvmsXXe3ul','aYP2liJy1McXg0fl','Beto');
INSERT INTO "challenge_games" VALUES('BPewIN4EIYPCqJlE','isJQwiNE0ushIURM','Beto');
INSERT INTO "challenge_games" VALUES('K7_LlNkzjotnWe0_','_MkSYOJmlNv8W0vz','Beto');
INSERT INTO "challenge_games" VALUES('WtZE1nqDqyrzKkvz','klG7oNIeaNZBvPC1','Beto');
INSERT INTO "challenge_games" VALUES('hWwlC5NCUWhj26dB','3v0vues7uciaqiYY','Beto');
INSERT INTO "challenge_games" VALUES('PcxFFrKnAG78_hDk','D3DnDPKMX_jcEBSh','Beto');
INSERT INTO "challenge_games" VALUES('9yHzDK_1LtB92hJv','axt5x4h9uXNwk34B','Beto');
INSERT INTO "challenge_games" VALUES('9ToV1C6HBUYuzj7m','d37eWATgaDo5fnZx','Beto');
INSERT INTO "challenge_games" VALUES('4JHZvjXADC7-5Uvl','ciEi_04PmkxChNgT','Beto');
INSERT INTO "challenge_games" VALUES('7DzZsCOjBNNyw5G-','wwWwq8Fv0WKvlgeZ','Beto');
INSERT INTO "challenge_games" VALUES('olSl5s694tBFkXS2','fHBIV1CqllRn2bI9','Beto');
INSERT INTO "challenge_games" VALUES('avdBpYffe0Wd7Ipe','aKo3uUnSBbiu6C-f','Beto');
INSERT INTO "challenge_games" VALUES('bhMIRjFZHuIM-1fq','tMVR0GFlbL3bdSV2','Beto');
INSERT INTO "challenge_games" VALUES('OtVOpuSEN9uZmBia','I-DJufiWEwl37y28','Beto');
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
INSERT INTO "challenges" VALUES('icy3_XVsMU2Zv2OM','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.582408');
INSERT INTO "challenges" VALUES('DNrF_nSlgOvVPgva','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.636096');
INSERT INTO "challenges" VALUES('igskur8CnkXLh65M','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "km\u00b2", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.691763');
INSERT INTO "challenges" VALUES('Ue-k3XNZz4G7TBlv','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "CO2", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.740945');
INSERT INTO "challenges" VALUES('Zahf6medV33dCZE9','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "COEUR", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.791572');
INSERT INTO "challenges" VALUES('LLd8P1oW1834vb4f','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "STRASSE", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.842809');
INSERT INTO "challenges" VALUES('geAhCJPMgtOR7RDt','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "SOREN", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.888772');
INSERT INTO "challenges" VALUES('lVwRAl8BqXh-3n1L','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "don''t", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.934634');
INSERT INTO "challenges" VALUES('INy8IyEzQh6ox3n5','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "1\u00aa s\u00e9rie", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:01.973995');
INSERT INTO "challenges" VALUES('aYP2liJy1McXg0fl','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "Pedro \u2161", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:02.017974');
INSERT INTO "challenges" VALUES('isJQwiNE0ushIURM','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "\u00bd kg", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:02.057463');
INSERT INTO "challenges" VALUES('_MkSYOJmlNv8W0vz','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "PIX", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:02.104077');
INSERT INTO "challenges" VALUES('klG7oNIeaNZBvPC1','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:03.352014');
INSERT INTO "challenges" VALUES('3v0vues7uciaqiYY','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:03.424370');
INSERT INTO "challenges" VALUES('D3DnDPKMX_jcEBSh','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "don''t", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:03.496231');
INSERT INTO "challenges" VALUES('axt5x4h9uXNwk34B','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "1\u00aa s\u00e9rie", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:03.584091');
INSERT INTO "challenges" VALUES('d37eWATgaDo5fnZx','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "C++ e C#", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:03.680182');
INSERT INTO "challenges" VALUES('ciEi_04PmkxChNgT','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "fil\u00e9", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:03.772309');
INSERT INTO "challenges" VALUES('wwWwq8Fv0WKvlgeZ','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:04.352265');
INSERT INTO "challenges" VALUES('fHBIV1CqllRn2bI9','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:04.500551');
INSERT INTO "challenges" VALUES('aKo3uUnSBbiu6C-f','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "Java\u2122", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:04.581950');
INSERT INTO "challenges" VALUES('tMVR0GFlbL3bdSV2','753d1b79ed0ff2b0b63c2feae7dea390','forca','en','[{"word": "n\u00ba 1 A", "hint": null, "topic": null, "translation": null}]','{}','2026-12-25 10:32:04.626220');
INSERT INTO "challenges" VALUES('I-DJufiWEwl37y28','753d1b79ed0ff2b0b63c2feae7dea390','hardword','en','[{"word": "a\u00e7\u00e3o", "hint": null, "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": true}','2026-12-25 10:32:04.882611');
CREATE TABLE dailies (
	language VARCHAR(8) NOT NULL, 
	day DATE NOT NULL, 
	puzzle VARCHAR(16) NOT NULL, 
	secrets JSON NOT NULL, 
	options JSON NOT NULL, 
	PRIMARY KEY (language, day, puzzle)
);
INSERT INTO "dailies" VALUES('pt','2026-03-10','forca','[{"word": "kernel", "hint": "Parte central do sistema operacional, com acesso total ao hardware.", "topic": "systems", "translation": "kernel"}]','{}');
INSERT INTO "dailies" VALUES('en','2026-12-25','forca','[{"word": "voltage", "hint": "The difference in electric potential whose levels stand for 0 and 1.", "topic": "hardware", "translation": "tens\u00e3o"}]','{}');
INSERT INTO "dailies" VALUES('en','2024-02-29','forca','[{"word": "vision", "hint": "The computer kind teaches machines to recognize what is in pictures.", "topic": "ai", "translation": "vis\u00e3o"}]','{}');
CREATE TABLE devices (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('cd93782b7fb95559de14f738b65988af','3ba3f5f43b92602683c19aee62a20342');
INSERT INTO "devices" VALUES('5a44d7e795bcaf3611b8afdd78787820','753d1b79ed0ff2b0b63c2feae7dea390');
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
INSERT INTO "events" VALUES('Z3QmUPFDH-XywF0N',0,'guess','{"word": "RUN"}','2026-12-25 10:32:01.081804');
INSERT INTO "events" VALUES('0eFrXuyUzS_3Dzly',0,'guess','{"word": "H2O"}','2026-12-25 10:32:01.115321');
INSERT INTO "events" VALUES('sK3yvkB21ftfpItE',0,'guess','{"word": "C\u0152UR"}','2026-12-25 10:32:01.144370');
INSERT INTO "events" VALUES('yARDuznYS1K9zaR8',0,'guess','{"letter": "H"}','2026-12-25 10:32:01.175955');
INSERT INTO "events" VALUES('yARDuznYS1K9zaR8',1,'guess','{"letter": "Z"}','2026-12-25 10:32:01.182836');
INSERT INTO "events" VALUES('yARDuznYS1K9zaR8',2,'guess','{"letter": "O"}','2026-12-25 10:32:01.190513');
INSERT INTO "events" VALUES('zi6Z1I6GSKzlGDP3',0,'guess','{"word": "ERRE"}','2026-12-25 10:32:01.225771');
INSERT INTO "events" VALUES('zi6Z1I6GSKzlGDP3',1,'hint 0','{}','2026-12-25 10:32:01.352016');
INSERT INTO "events" VALUES('zi6Z1I6GSKzlGDP3',1,'guess','{"word": "REDE"}','2026-12-25 10:32:01.358401');
INSERT INTO "events" VALUES('r0ckDWJ0dEGYXlqw',0,'guess','{"word": "\u00c1RVORE"}','2026-12-25 10:32:01.378891');
INSERT INTO "events" VALUES('UmEo1x2bsz7S_Zny',0,'guess','{"word": "NO SUCH WORD"}','2026-12-25 10:32:01.416807');
INSERT INTO "events" VALUES('xY3x3P0voAxVfcMr',0,'guess','{"word": "VOLTAGE"}','2026-12-25 10:32:01.437267');
INSERT INTO "events" VALUES('UOQ6crr9r0hDZUu1',0,'guess','{"word": "NO SUCH WORD"}','2026-12-25 10:32:01.460473');
INSERT INTO "events" VALUES('2EozOUMADj91Jdxo',0,'guess','{"word": "VISION"}','2026-12-25 10:32:01.482223');
INSERT INTO "events" VALUES('Q5kJWMpX_ahbB5ht',0,'guess','{"word": "RUN"}','2026-12-25 10:32:01.558021');
INSERT INTO "events" VALUES('82fOekFKQhBGpxT0',0,'guess','{"word": "RUN"}','2026-12-25 10:32:01.605007');
INSERT INTO "events" VALUES('r9wIWNHsbtdkGhA9',0,'guess','{"word": "H2O"}','2026-12-25 10:32:01.622206');
INSERT INTO "events" VALUES('XP1xbeN_RQ2tvfen',0,'guess','{"word": "H2O"}','2026-12-25 10:32:01.659690');
INSERT INTO "events" VALUES('sIS-5pzQ-kVTlefB',0,'guess','{"word": "KM2"}','2026-12-25 10:32:01.678964');
INSERT INTO "events" VALUES('HxsoECb-Pn9sN0KL',0,'guess','{"word": "KM2"}','2026-12-25 10:32:01.711643');
INSERT INTO "events" VALUES('5khJto_jH0ORbapa',0,'guess','{"word": "CO\u2082"}','2026-12-25 10:32:01.729665');
INSERT INTO "events" VALUES('dHkeGAbRadfllnP1',0,'guess','{"word": "CO\u2082"}','2026-12-25 10:32:01.758921');
INSERT INTO "events" VALUES('fNEUPfl68eqzi6_O',0,'guess','{"word": "C\u0152UR"}','2026-12-25 10:32:01.776677');
INSERT INTO "events" VALUES('pSdZRJh5J1XzHuZG',0,'guess','{"word": "C\u0152UR"}','2026-12-25 10:32:01.812174');
INSERT INTO "events" VALUES('CDBEkZ6QCe-VSXjm',0,'guess','{"word": "STRA\u00dfE"}','2026-12-25 10:32:01.830854');
INSERT INTO "events" VALUES('Iy_68IjjS7VxeNUj',0,'guess','{"word": "STRA\u00dfE"}','2026-12-25 10:32:01.861351');
INSERT INTO "events" VALUES('Rm1XcRSkCBBSTd3Z',0,'guess','{"word": "S\u00d8REN"}','2026-12-25 10:32:01.877221');
INSERT INTO "events" VALUES('1zw5imfHB5oTRrC8',0,'guess','{"word": "S\u00d8REN"}','2026-12-25 10:32:01.907742');
INSERT INTO "events" VALUES('0bk7b7Ita2zycYJz',0,'guess','{"word": "DON\u02bcT"}','2026-12-25 10:32:01.924080');
INSERT INTO "events" VALUES('pA-yNH34XBhQuB4n',0,'guess','{"word": "DON\u02bcT"}','2026-12-25 10:32:01.950235');
INSERT INTO "events" VALUES('nR0bPs7aja-fqK1d',0,'guess','{"word": "1A SERIE"}','2026-12-25 10:32:01.964784');
INSERT INTO "events" VALUES('V2Kw1D4beUj9KLDc',0,'guess','{"word": "1A SERIE"}','2026-12-25 10:32:01.991145');
INSERT INTO "events" VALUES('k5Nu8YJW03os5nrv',0,'guess','{"word": "PEDRO II"}','2026-12-25 10:32:02.007154');
INSERT INTO "events" VALUES('gq1LMbnvmsXXe3ul',0,'guess','{"word": "PEDRO II"}','2026-12-25 10:32:02.032939');
INSERT INTO "events" VALUES('wO1FcUlaifIcwvot',0,'guess','{"word": "1/2 KG"}','2026-12-25 10:32:02.048214');
INSERT INTO "events" VALUES('BPewIN4EIYPCqJlE',0,'guess','{"word": "1/2 KG"}','2026-12-25 10:32:02.075061');
INSERT INTO "events" VALUES('ItQs615G-m99qzmp',0,'guess','{"word": "P\uff29X"}','2026-12-25 10:32:02.092858');
INSERT INTO "events" VALUES('K7_LlNkzjotnWe0_',0,'guess','{"word": "P\uff29X"}','2026-12-25 10:32:02.120831');
INSERT INTO "events" VALUES('FYtOrzcPAHUfQX8F',0,'guess','{"word": "PEDRO II"}','2026-12-25 10:32:02.242301');
INSERT INTO "events" VALUES('4mT2XNt_4XcR9L7w',0,'guess','{"word": "C\u0152UR"}','2026-12-25 10:32:02.289858');
INSERT INTO "events" VALUES('1-yeise_4xRZ_pge',0,'guess','{"word": "S\u00d8REN"}','2026-12-25 10:32:02.324306');
INSERT INTO "events" VALUES('gg_kXj347j3XrRZ5',0,'guess','{"word": "STRA\u00dfE"}','2026-12-25 10:32:02.368501');
INSERT INTO "events" VALUES('eb1Mpv1owwDIwF6v',0,'guess','{"word": "KM2"}','2026-12-25 10:32:02.401985');
INSERT INTO "events" VALUES('fyZx83_h6aZ15j4u',0,'guess','{"word": "DON\u02bcT"}','2026-12-25 10:32:02.441985');
INSERT INTO "events" VALUES('vqtbcNy0R7Y7_JIP',0,'guess','{"word": "CO\u2082"}','2026-12-25 10:32:02.481157');
INSERT INTO "events" VALUES('kswMA7A2zxDHsBLP',0,'guess','{"word": "1/2 KG"}','2026-12-25 10:32:02.525497');
INSERT INTO "events" VALUES('SLHiW5gA3icNFuQL',0,'guess','{"word": "1A SERIE"}','2026-12-25 10:32:02.565768');
INSERT INTO "events" VALUES('vfyzlLsB1fzlWDMI',0,'guess','{"word": "P\uff29X"}','2026-12-25 10:32:02.605587');
INSERT INTO "events" VALUES('xwAej2EpDy3xOueu',0,'guess','{"word": "RUN"}','2026-12-25 10:32:02.649809');
INSERT INTO "events" VALUES('2xqMpf1brch02cZT',0,'guess','{"word": "H2O"}','2026-12-25 10:32:02.692751');
INSERT INTO "events" VALUES('gg_kXj347j3XrRZ5',1,'recall','{"word": "STRA\u00dfE"}','2026-12-25 10:32:02.836205');
INSERT INTO "events" VALUES('xwAej2EpDy3xOueu',1,'recall','{"word": "RUN"}','2026-12-25 10:32:02.876982');
INSERT INTO "events" VALUES('4mT2XNt_4XcR9L7w',1,'recall','{"word": "C\u0152UR"}','2026-12-25 10:32:02.906486');
INSERT INTO "events" VALUES('fyZx83_h6aZ15j4u',1,'recall','{"word": "DON\u02bcT"}','2026-12-25 10:32:02.944917');
INSERT INTO "events" VALUES('vfyzlLsB1fzlWDMI',1,'recall','{"word": "P\uff29X"}','2026-12-25 10:32:02.988487');
INSERT INTO "events" VALUES('2xqMpf1brch02cZT',1,'recall','{"word": "H2O"}','2026-12-25 10:32:03.029854');
INSERT INTO "events" VALUES('FYtOrzcPAHUfQX8F',1,'recall','{"word": "PEDRO II"}','2026-12-25 10:32:03.063910');
INSERT INTO "events" VALUES('SLHiW5gA3icNFuQL',1,'recall','{"word": "1A SERIE"}','2026-12-25 10:32:03.097969');
INSERT INTO "events" VALUES('kswMA7A2zxDHsBLP',1,'recall','{"word": "1/2 KG"}','2026-12-25 10:32:03.136643');
INSERT INTO "events" VALUES('1-yeise_4xRZ_pge',1,'recall','{"word": "S\u00d8REN"}','2026-12-25 10:32:03.161821');
INSERT INTO "events" VALUES('vqtbcNy0R7Y7_JIP',1,'recall','{"word": "CO\u2082"}','2026-12-25 10:32:03.184721');
INSERT INTO "events" VALUES('eb1Mpv1owwDIwF6v',1,'recall','{"word": "KM2"}','2026-12-25 10:32:03.204362');
INSERT INTO "events" VALUES('wwMTuW0R3jSxGkDN',0,'guess','{"word": "TO RUN"}','2026-12-25 10:32:03.238943');
INSERT INTO "events" VALUES('WtZE1nqDqyrzKkvz',0,'guess','{"word": "TO RUN"}','2026-12-25 10:32:03.378823');
INSERT INTO "events" VALUES('mDcGFpSLW7awQRMx',0,'guess','{"word": "H\u2082O"}','2026-12-25 10:32:03.406751');
INSERT INTO "events" VALUES('hWwlC5NCUWhj26dB',0,'guess','{"word": "H\u2082O"}','2026-12-25 10:32:03.452477');
INSERT INTO "events" VALUES('3XLaLqETK7DQB915',0,'guess','{"word": "DON\u2019T"}','2026-12-25 10:32:03.474466');
INSERT INTO "events" VALUES('PcxFFrKnAG78_hDk',0,'guess','{"word": "DON\u2019T"}','2026-12-25 10:32:03.529209');
INSERT INTO "events" VALUES('FcOmsKFb-wc0m-sn',0,'guess','{"word": "1 SERIE"}','2026-12-25 10:32:03.565653');
INSERT INTO "events" VALUES('9yHzDK_1LtB92hJv',0,'guess','{"word": "1 SERIE"}','2026-12-25 10:32:03.622151');
INSERT INTO "events" VALUES('kqUMATSofsWkmQVK',0,'guess','{"word": "C E C"}','2026-12-25 10:32:03.661074');
INSERT INTO "events" VALUES('9ToV1C6HBUYuzj7m',0,'guess','{"word": "C E C"}','2026-12-25 10:32:03.714306');
INSERT INTO "events" VALUES('sDA1alH1MRr7oKPa',0,'guess','{"word": "FIL\u00c9"}','2026-12-25 10:32:03.747465');
INSERT INTO "events" VALUES('4JHZvjXADC7-5Uvl',0,'guess','{"word": "FIL\u00c9"}','2026-12-25 10:32:03.806591');
INSERT INTO "events" VALUES('qFW3LIrkWOgFh5Ht',0,'guess','{"word": "C E C"}','2026-12-25 10:32:03.888583');
INSERT INTO "events" VALUES('gPfAlemXRKxkshqs',0,'guess','{"word": "TO RUN"}','2026-12-25 10:32:03.925800');
INSERT INTO "events" VALUES('TiE_I2rok1r07dFb',0,'guess','{"word": "DON\u2019T"}','2026-12-25 10:32:03.964428');
INSERT INTO "events" VALUES('pMHMfocLrboeuAzj',0,'guess','{"word": "FIL\u00c9"}','2026-12-25 10:32:03.996297');
INSERT INTO "events" VALUES('t4IKMelme82Z7Nsl',0,'guess','{"word": "1 SERIE"}','2026-12-25 10:32:04.024374');
INSERT INTO "events" VALUES('WzWfnCcEwr4AzDoy',0,'guess','{"word": "H\u2082O"}','2026-12-25 10:32:04.059444');
INSERT INTO "events" VALUES('TiE_I2rok1r07dFb',1,'recall','{"word": "DON\u2019T"}','2026-12-25 10:32:04.090291');
INSERT INTO "events" VALUES('t4IKMelme82Z7Nsl',1,'recall','{"word": "1 SERIE"}','2026-12-25 10:32:04.132631');
INSERT INTO "events" VALUES('pMHMfocLrboeuAzj',1,'recall','{"word": "FIL\u00c9"}','2026-12-25 10:32:04.165428');
INSERT INTO "events" VALUES('gPfAlemXRKxkshqs',1,'recall','{"word": "TO RUN"}','2026-12-25 10:32:04.196655');
INSERT INTO "events" VALUES('WzWfnCcEwr4AzDoy',1,'recall','{"word": "H\u2082O"}','2026-12-25 10:32:04.227073');
INSERT INTO "events" VALUES('qFW3LIrkWOgFh5Ht',1,'recall','{"word": "C E C"}','2026-12-25 10:32:04.263316');
INSERT INTO "events" VALUES('qUdcaiQ--hrTniRT',0,'guess','{"letter": "T"}','2026-12-25 10:32:04.301373');
INSERT INTO "events" VALUES('qUdcaiQ--hrTniRT',1,'guess','{"letter": "O"}','2026-12-25 10:32:04.310390');
INSERT INTO "events" VALUES('qUdcaiQ--hrTniRT',2,'guess','{"letter": "R"}','2026-12-25 10:32:04.318214');
INSERT INTO "events" VALUES('qUdcaiQ--hrTniRT',3,'guess','{"letter": "U"}','2026-12-25 10:32:04.326214');
INSERT INTO "events" VALUES('qUdcaiQ--hrTniRT',4,'guess','{"letter": "N"}','2026-12-25 10:32:04.334258');
INSERT INTO "events" VALUES('7DzZsCOjBNNyw5G-',0,'guess','{"letter": "T"}','2026-12-25 10:32:04.386063');
INSERT INTO "events" VALUES('7DzZsCOjBNNyw5G-',1,'guess','{"letter": "O"}','2026-12-25 10:32:04.396128');
INSERT INTO "events" VALUES('7DzZsCOjBNNyw5G-',2,'guess','{"letter": "R"}','2026-12-25 10:32:04.407407');
INSERT INTO "events" VALUES('7DzZsCOjBNNyw5G-',3,'guess','{"letter": "U"}','2026-12-25 10:32:04.414793');
INSERT INTO "events" VALUES('7DzZsCOjBNNyw5G-',4,'guess','{"letter": "N"}','2026-12-25 10:32:04.433452');
INSERT INTO "events" VALUES('MQtnIQvncpSyzj9Y',0,'guess','{"letter": "H"}','2026-12-25 10:32:04.461825');
INSERT INTO "events" VALUES('MQtnIQvncpSyzj9Y',1,'guess','{"letter": "Z"}','2026-12-25 10:32:04.475685');
INSERT INTO "events" VALUES('MQtnIQvncpSyzj9Y',2,'guess','{"letter": "O"}','2026-12-25 10:32:04.482375');
INSERT INTO "events" VALUES('olSl5s694tBFkXS2',0,'guess','{"letter": "H"}','2026-12-25 10:32:04.533667');
INSERT INTO "events" VALUES('olSl5s694tBFkXS2',1,'guess','{"letter": "Z"}','2026-12-25 10:32:04.542314');
INSERT INTO "events" VALUES('olSl5s694tBFkXS2',2,'guess','{"letter": "O"}','2026-12-25 10:32:04.550441');
INSERT INTO "events" VALUES('sYwvnuafWJK58SI0',0,'guess','{"letter": "J"}','2026-12-25 10:32:04.565874');
INSERT INTO "events" VALUES('sYwvnuafWJK58SI0',1,'guess','{"letter": "A"}','2026-12-25 10:32:04.569961');
INSERT INTO "events" VALUES('sYwvnuafWJK58SI0',2,'guess','{"letter": "V"}','2026-12-25 10:32:04.574167');
INSERT INTO "events" VALUES('avdBpYffe0Wd7Ipe',0,'guess','{"letter": "J"}','2026-12-25 10:32:04.593323');
INSERT INTO "events" VALUES('avdBpYffe0Wd7Ipe',1,'guess','{"letter": "A"}','2026-12-25 10:32:04.597670');
INSERT INTO "events" VALUES('avdBpYffe0Wd7Ipe',2,'guess','{"letter": "V"}','2026-12-25 10:32:04.602268');
INSERT INTO "events" VALUES('_C9RIgNiqAzrQV_Y',0,'guess','{"letter": "O"}','2026-12-25 10:32:04.612340');
INSERT INTO "events" VALUES('_C9RIgNiqAzrQV_Y',1,'guess','{"letter": "N"}','2026-12-25 10:32:04.616307');
INSERT INTO "events" VALUES('_C9RIgNiqAzrQV_Y',2,'guess','{"letter": "A"}','2026-12-25 10:32:04.620224');
INSERT INTO "events" VALUES('bhMIRjFZHuIM-1fq',0,'guess','{"letter": "O"}','2026-12-25 10:32:04.636264');
INSERT INTO "events" VALUES('bhMIRjFZHuIM-1fq',1,'guess','{"letter": "N"}','2026-12-25 10:32:04.639850');
INSERT INTO "events" VALUES('bhMIRjFZHuIM-1fq',2,'guess','{"letter": "A"}','2026-12-25 10:32:04.643262');
INSERT INTO "events" VALUES('-G0GtL-B_gcO1rFH',0,'guess','{"letter": "O"}','2026-12-25 10:32:04.680976');
INSERT INTO "events" VALUES('-G0GtL-B_gcO1rFH',1,'guess','{"letter": "N"}','2026-12-25 10:32:04.688118');
INSERT INTO "events" VALUES('-G0GtL-B_gcO1rFH',2,'guess','{"letter": "A"}','2026-12-25 10:32:04.694217');
INSERT INTO "events" VALUES('c1zfsXcmnTOavbFT',0,'guess','{"letter": "T"}','2026-12-25 10:32:04.712314');
INSERT INTO "events" VALUES('c1zfsXcmnTOavbFT',1,'guess','{"letter": "O"}','2026-12-25 10:32:04.718238');
INSERT INTO "events" VALUES('c1zfsXcmnTOavbFT',2,'guess','{"letter": "R"}','2026-12-25 10:32:04.724692');
INSERT INTO "events" VALUES('c1zfsXcmnTOavbFT',3,'guess','{"letter": "U"}','2026-12-25 10:32:04.731185');
INSERT INTO "events" VALUES('c1zfsXcmnTOavbFT',4,'guess','{"letter": "N"}','2026-12-25 10:32:04.738106');
INSERT INTO "events" VALUES('t8Ka8D2jTUUqlBMS',0,'guess','{"letter": "H"}','2026-12-25 10:32:04.757907');
INSERT INTO "events" VALUES('t8Ka8D2jTUUqlBMS',1,'guess','{"letter": "Z"}','2026-12-25 10:32:04.763718');
INSERT INTO "events" VALUES('t8Ka8D2jTUUqlBMS',2,'guess','{"letter": "O"}','2026-12-25 10:32:04.769840');
INSERT INTO "events" VALUES('4R1hBywQUk_PWjHI',0,'guess','{"letter": "J"}','2026-12-25 10:32:04.788435');
INSERT INTO "events" VALUES('4R1hBywQUk_PWjHI',1,'guess','{"letter": "A"}','2026-12-25 10:32:04.794311');
INSERT INTO "events" VALUES('4R1hBywQUk_PWjHI',2,'guess','{"letter": "V"}','2026-12-25 10:32:04.800938');
INSERT INTO "events" VALUES('-G0GtL-B_gcO1rFH',3,'recall','{"word": "A"}','2026-12-25 10:32:04.819472');
INSERT INTO "events" VALUES('4R1hBywQUk_PWjHI',3,'recall','{"word": "V"}','2026-12-25 10:32:04.835412');
INSERT INTO "events" VALUES('t8Ka8D2jTUUqlBMS',3,'recall','{"word": "O"}','2026-12-25 10:32:04.853307');
INSERT INTO "events" VALUES('c1zfsXcmnTOavbFT',5,'recall','{"word": "N"}','2026-12-25 10:32:04.868882');
INSERT INTO "events" VALUES('OtVOpuSEN9uZmBia',0,'guess','{"word": "A\u00c7\u00c3O"}','2026-12-25 10:32:04.896048');
INSERT INTO "events" VALUES('YYqabootJM9VpNFt',0,'guess','{"word": "AAAAA"}','2026-12-25 10:32:04.952570');
INSERT INTO "events" VALUES('YYqabootJM9VpNFt',1,'guess','{"word": "BBBBB"}','2026-12-25 10:32:04.969736');
INSERT INTO "events" VALUES('YYqabootJM9VpNFt',2,'guess','{"word": "CCCCC"}','2026-12-25 10:32:04.975943');
INSERT INTO "events" VALUES('YYqabootJM9VpNFt',3,'guess','{"word": "DDDDD"}','2026-12-25 10:32:04.981825');
INSERT INTO "events" VALUES('YYqabootJM9VpNFt',4,'guess','{"word": "EEEEE"}','2026-12-25 10:32:04.987726');
INSERT INTO "events" VALUES('YYqabootJM9VpNFt',5,'guess','{"word": "FFFFF"}','2026-12-25 10:32:04.993887');
INSERT INTO "events" VALUES('cP4Hp-e8L0VUmZSI',0,'guess','{"word": "PALHA"}','2026-12-25 10:32:05.021030');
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
INSERT INTO "games" VALUES('Z3QmUPFDH-XywF0N','753d1b79ed0ff2b0b63c2feae7dea390','forca','practice','en',NULL,'own list','[{"word": "(to) run", "hint": "a hint", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.073332','2026-12-25 10:32:01.081804');
INSERT INTO "games" VALUES('0eFrXuyUzS_3Dzly','753d1b79ed0ff2b0b63c2feae7dea390','forca','practice','en',NULL,'own list','[{"word": "H\u2082O", "hint": "a hint", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.108280','2026-12-25 10:32:01.115321');
INSERT INTO "games" VALUES('sK3yvkB21ftfpItE','753d1b79ed0ff2b0b63c2feae7dea390','forca','practice','en',NULL,'own list','[{"word": "COEUR", "hint": "a hint", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.138023','2026-12-25 10:32:01.144370');
INSERT INTO "games" VALUES('yARDuznYS1K9zaR8','753d1b79ed0ff2b0b63c2feae7dea390','forca','practice','en',NULL,'own list','[{"word": "H\u2082O", "hint": "a hint", "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:01.168561','2026-12-25 10:32:01.190513');
INSERT INTO "games" VALUES('zi6Z1I6GSKzlGDP3','753d1b79ed0ff2b0b63c2feae7dea390','hardword','practice','en',NULL,'own list','[{"word": "rede", "hint": "a hint", "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": false}','won',2,0,1,'2026-12-25 10:32:01.218164','2026-12-25 10:32:01.358401');
INSERT INTO "games" VALUES('r0ckDWJ0dEGYXlqw','753d1b79ed0ff2b0b63c2feae7dea390','dueto','practice','pt',NULL,'computing','[{"word": "script", "hint": "Programa curto, em geral interpretado, que automatiza uma tarefa.", "topic": "programming", "translation": "script"}, {"word": "deploy", "hint": "Ato de colocar uma nova vers\u00e3o no ar, nos servidores.", "topic": "engineering", "translation": "deploy"}]','{"hard": true, "any_letters": false, "show_hint": false}','playing',1,0,0,'2026-12-25 10:32:01.373729','2026-12-25 10:32:01.378891');
INSERT INTO "games" VALUES('UmEo1x2bsz7S_Zny','7399df6660b4d5280a9e0f66e3a88b92','forca','daily','en','2026-12-25','computing','[{"word": "voltage", "hint": "The difference in electric potential whose levels stand for 0 and 1.", "topic": "hardware", "translation": "tens\u00e3o"}]','{}','lost',1,6,0,'2026-12-25 10:32:01.410147','2026-12-25 10:32:01.416807');
INSERT INTO "games" VALUES('xY3x3P0voAxVfcMr','753d1b79ed0ff2b0b63c2feae7dea390','forca','daily','en','2026-12-25','computing','[{"word": "voltage", "hint": "The difference in electric potential whose levels stand for 0 and 1.", "topic": "hardware", "translation": "tens\u00e3o"}]','{}','won',1,0,0,'2026-12-25 10:32:01.429852','2026-12-25 10:32:01.437267');
INSERT INTO "games" VALUES('UOQ6crr9r0hDZUu1','7399df6660b4d5280a9e0f66e3a88b92','forca','archive','en','2024-02-29','computing','[{"word": "vision", "hint": "The computer kind teaches machines to recognize what is in pictures.", "topic": "ai", "translation": "vis\u00e3o"}]','{}','lost',1,6,0,'2026-12-25 10:32:01.451771','2026-12-25 10:32:01.460473');
INSERT INTO "games" VALUES('2EozOUMADj91Jdxo','753d1b79ed0ff2b0b63c2feae7dea390','forca','archive','en','2024-02-29','computing','[{"word": "vision", "hint": "The computer kind teaches machines to recognize what is in pictures.", "topic": "ai", "translation": "vis\u00e3o"}]','{}','won',1,0,0,'2026-12-25 10:32:01.473909','2026-12-25 10:32:01.482223');
INSERT INTO "games" VALUES('Q5kJWMpX_ahbB5ht','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.551785','2026-12-25 10:32:01.558021');
INSERT INTO "games" VALUES('82fOekFKQhBGpxT0','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.595669','2026-12-25 10:32:01.605007');
INSERT INTO "games" VALUES('r9wIWNHsbtdkGhA9','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.615429','2026-12-25 10:32:01.622206');
INSERT INTO "games" VALUES('XP1xbeN_RQ2tvfen','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.650471','2026-12-25 10:32:01.659690');
INSERT INTO "games" VALUES('sIS-5pzQ-kVTlefB','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "km\u00b2", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.672079','2026-12-25 10:32:01.678964');
INSERT INTO "games" VALUES('HxsoECb-Pn9sN0KL','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "km\u00b2", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.704069','2026-12-25 10:32:01.711643');
INSERT INTO "games" VALUES('5khJto_jH0ORbapa','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "CO2", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.723718','2026-12-25 10:32:01.729665');
INSERT INTO "games" VALUES('dHkeGAbRadfllnP1','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "CO2", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.751413','2026-12-25 10:32:01.758921');
INSERT INTO "games" VALUES('fNEUPfl68eqzi6_O','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "COEUR", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.769481','2026-12-25 10:32:01.776677');
INSERT INTO "games" VALUES('pSdZRJh5J1XzHuZG','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "COEUR", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.803765','2026-12-25 10:32:01.812174');
INSERT INTO "games" VALUES('CDBEkZ6QCe-VSXjm','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "STRASSE", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.823832','2026-12-25 10:32:01.830854');
INSERT INTO "games" VALUES('Iy_68IjjS7VxeNUj','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "STRASSE", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.854215','2026-12-25 10:32:01.861351');
INSERT INTO "games" VALUES('Rm1XcRSkCBBSTd3Z','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "SOREN", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.871518','2026-12-25 10:32:01.877221');
INSERT INTO "games" VALUES('1zw5imfHB5oTRrC8','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "SOREN", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.900910','2026-12-25 10:32:01.907742');
INSERT INTO "games" VALUES('0bk7b7Ita2zycYJz','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "don''t", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.917874','2026-12-25 10:32:01.924080');
INSERT INTO "games" VALUES('pA-yNH34XBhQuB4n','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "don''t", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.944201','2026-12-25 10:32:01.950235');
INSERT INTO "games" VALUES('nR0bPs7aja-fqK1d','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "1\u00aa s\u00e9rie", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.959648','2026-12-25 10:32:01.964784');
INSERT INTO "games" VALUES('V2Kw1D4beUj9KLDc','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "1\u00aa s\u00e9rie", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:01.983957','2026-12-25 10:32:01.991145');
INSERT INTO "games" VALUES('k5Nu8YJW03os5nrv','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "Pedro \u2161", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.001070','2026-12-25 10:32:02.007154');
INSERT INTO "games" VALUES('gq1LMbnvmsXXe3ul','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "Pedro \u2161", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.026505','2026-12-25 10:32:02.032939');
INSERT INTO "games" VALUES('wO1FcUlaifIcwvot','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "\u00bd kg", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.042529','2026-12-25 10:32:02.048214');
INSERT INTO "games" VALUES('BPewIN4EIYPCqJlE','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "\u00bd kg", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.067556','2026-12-25 10:32:02.075061');
INSERT INTO "games" VALUES('ItQs615G-m99qzmp','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "PIX", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.086305','2026-12-25 10:32:02.092858');
INSERT INTO "games" VALUES('K7_LlNkzjotnWe0_','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "PIX", "hint": null, "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.114558','2026-12-25 10:32:02.120831');
INSERT INTO "games" VALUES('FYtOrzcPAHUfQX8F','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "Pedro \u2161", "hint": "odd hint 09", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.218911','2026-12-25 10:32:02.242301');
INSERT INTO "games" VALUES('4mT2XNt_4XcR9L7w','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "COEUR", "hint": "odd hint 04", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.274805','2026-12-25 10:32:02.289858');
INSERT INTO "games" VALUES('1-yeise_4xRZ_pge','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "SOREN", "hint": "odd hint 06", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.309729','2026-12-25 10:32:02.324306');
INSERT INTO "games" VALUES('gg_kXj347j3XrRZ5','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "STRASSE", "hint": "odd hint 05", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.346163','2026-12-25 10:32:02.368501');
INSERT INTO "games" VALUES('eb1Mpv1owwDIwF6v','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "km\u00b2", "hint": "odd hint 02", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.389001','2026-12-25 10:32:02.401985');
INSERT INTO "games" VALUES('fyZx83_h6aZ15j4u','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "don''t", "hint": "odd hint 07", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.425987','2026-12-25 10:32:02.441985');
INSERT INTO "games" VALUES('vqtbcNy0R7Y7_JIP','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "CO2", "hint": "odd hint 03", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.466473','2026-12-25 10:32:02.481157');
INSERT INTO "games" VALUES('kswMA7A2zxDHsBLP','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "\u00bd kg", "hint": "odd hint 10", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.513390','2026-12-25 10:32:02.525497');
INSERT INTO "games" VALUES('SLHiW5gA3icNFuQL','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "1\u00aa s\u00e9rie", "hint": "odd hint 08", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.549944','2026-12-25 10:32:02.565768');
INSERT INTO "games" VALUES('vfyzlLsB1fzlWDMI','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "PIX", "hint": "odd hint 11", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.588723','2026-12-25 10:32:02.605587');
INSERT INTO "games" VALUES('xwAej2EpDy3xOueu','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "(to) run", "hint": "odd hint 00", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.630426','2026-12-25 10:32:02.649809');
INSERT INTO "games" VALUES('2xqMpf1brch02cZT','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "H\u2082O", "hint": "odd hint 01", "topic": null, "translation": null}]','{}','lost',1,6,0,'2026-12-25 10:32:02.676413','2026-12-25 10:32:02.692751');
INSERT INTO "games" VALUES('wwMTuW0R3jSxGkDN','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.232065','2026-12-25 10:32:03.238943');
INSERT INTO "games" VALUES('WtZE1nqDqyrzKkvz','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.370287','2026-12-25 10:32:03.378823');
INSERT INTO "games" VALUES('mDcGFpSLW7awQRMx','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.400105','2026-12-25 10:32:03.406751');
INSERT INTO "games" VALUES('hWwlC5NCUWhj26dB','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.444684','2026-12-25 10:32:03.452477');
INSERT INTO "games" VALUES('3XLaLqETK7DQB915','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "don''t", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.468098','2026-12-25 10:32:03.474466');
INSERT INTO "games" VALUES('PcxFFrKnAG78_hDk','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "don''t", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.512720','2026-12-25 10:32:03.529209');
INSERT INTO "games" VALUES('FcOmsKFb-wc0m-sn','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "1\u00aa s\u00e9rie", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.548359','2026-12-25 10:32:03.565653');
INSERT INTO "games" VALUES('9yHzDK_1LtB92hJv','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "1\u00aa s\u00e9rie", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.609035','2026-12-25 10:32:03.622151');
INSERT INTO "games" VALUES('kqUMATSofsWkmQVK','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "C++ e C#", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.648312','2026-12-25 10:32:03.661074');
INSERT INTO "games" VALUES('9ToV1C6HBUYuzj7m','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "C++ e C#", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.700886','2026-12-25 10:32:03.714306');
INSERT INTO "games" VALUES('sDA1alH1MRr7oKPa','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "fil\u00e9", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.736311','2026-12-25 10:32:03.747465');
INSERT INTO "games" VALUES('4JHZvjXADC7-5Uvl','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "fil\u00e9", "hint": null, "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.792949','2026-12-25 10:32:03.806591');
INSERT INTO "games" VALUES('qFW3LIrkWOgFh5Ht','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "C++ e C#", "hint": "odd hint 04", "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.870514','2026-12-25 10:32:03.888583');
INSERT INTO "games" VALUES('gPfAlemXRKxkshqs','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "(to) run", "hint": "odd hint 00", "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.910563','2026-12-25 10:32:03.925800');
INSERT INTO "games" VALUES('TiE_I2rok1r07dFb','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "don''t", "hint": "odd hint 02", "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.946584','2026-12-25 10:32:03.964428');
INSERT INTO "games" VALUES('pMHMfocLrboeuAzj','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "fil\u00e9", "hint": "odd hint 05", "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:03.980165','2026-12-25 10:32:03.996297');
INSERT INTO "games" VALUES('t4IKMelme82Z7Nsl','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "1\u00aa s\u00e9rie", "hint": "odd hint 03", "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:04.016395','2026-12-25 10:32:04.024374');
INSERT INTO "games" VALUES('WzWfnCcEwr4AzDoy','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "H\u2082O", "hint": "odd hint 01", "topic": null, "translation": null}]','{}','won',1,0,0,'2026-12-25 10:32:04.041763','2026-12-25 10:32:04.059444');
INSERT INTO "games" VALUES('qUdcaiQ--hrTniRT','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','won',5,0,0,'2026-12-25 10:32:04.292259','2026-12-25 10:32:04.334258');
INSERT INTO "games" VALUES('7DzZsCOjBNNyw5G-','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "(to) run", "hint": null, "topic": null, "translation": null}]','{}','won',5,0,0,'2026-12-25 10:32:04.373091','2026-12-25 10:32:04.433452');
INSERT INTO "games" VALUES('MQtnIQvncpSyzj9Y','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:04.452371','2026-12-25 10:32:04.482375');
INSERT INTO "games" VALUES('olSl5s694tBFkXS2','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "H\u2082O", "hint": null, "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:04.517948','2026-12-25 10:32:04.550441');
INSERT INTO "games" VALUES('sYwvnuafWJK58SI0','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "Java\u2122", "hint": null, "topic": null, "translation": null}]','{}','won',3,0,0,'2026-12-25 10:32:04.562063','2026-12-25 10:32:04.574167');
INSERT INTO "games" VALUES('avdBpYffe0Wd7Ipe','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "Java\u2122", "hint": null, "topic": null, "translation": null}]','{}','won',3,0,0,'2026-12-25 10:32:04.588545','2026-12-25 10:32:04.602268');
INSERT INTO "games" VALUES('_C9RIgNiqAzrQV_Y','753d1b79ed0ff2b0b63c2feae7dea390','forca','friend','en',NULL,NULL,'[{"word": "n\u00ba 1 A", "hint": null, "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:04.608763','2026-12-25 10:32:04.620224');
INSERT INTO "games" VALUES('bhMIRjFZHuIM-1fq','7399df6660b4d5280a9e0f66e3a88b92','forca','challenge','en',NULL,NULL,'[{"word": "n\u00ba 1 A", "hint": null, "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:04.632458','2026-12-25 10:32:04.643262');
INSERT INTO "games" VALUES('-G0GtL-B_gcO1rFH','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "n\u00ba 1 A", "hint": "odd hint 03", "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:04.674102','2026-12-25 10:32:04.694217');
INSERT INTO "games" VALUES('c1zfsXcmnTOavbFT','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "(to) run", "hint": "odd hint 00", "topic": null, "translation": null}]','{}','won',5,0,0,'2026-12-25 10:32:04.705439','2026-12-25 10:32:04.738106');
INSERT INTO "games" VALUES('t8Ka8D2jTUUqlBMS','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "H\u2082O", "hint": "odd hint 01", "topic": null, "translation": null}]','{}','won',3,1,0,'2026-12-25 10:32:04.749885','2026-12-25 10:32:04.769840');
INSERT INTO "games" VALUES('4R1hBywQUk_PWjHI','548481b2c2037bf81584a773d00c4efe','forca','room','en',NULL,NULL,'[{"word": "Java\u2122", "hint": "odd hint 02", "topic": null, "translation": null}]','{}','won',3,0,0,'2026-12-25 10:32:04.780858','2026-12-25 10:32:04.800938');
INSERT INTO "games" VALUES('OtVOpuSEN9uZmBia','7399df6660b4d5280a9e0f66e3a88b92','hardword','challenge','en',NULL,NULL,'[{"word": "a\u00e7\u00e3o", "hint": null, "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": true}','won',1,0,0,'2026-12-25 10:32:04.890369','2026-12-25 10:32:04.896048');
INSERT INTO "games" VALUES('YYqabootJM9VpNFt','548481b2c2037bf81584a773d00c4efe','hardword','room','en',NULL,NULL,'[{"word": "pilha", "hint": "\u00faltimo a entrar", "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": true}','lost',6,0,0,'2026-12-25 10:32:04.946200','2026-12-25 10:32:04.993887');
INSERT INTO "games" VALUES('cP4Hp-e8L0VUmZSI','548481b2c2037bf81584a773d00c4efe','hardword','room','en',NULL,NULL,'[{"word": "pilha", "hint": "\u00faltimo a entrar", "topic": null, "translation": null}]','{"hard": false, "any_letters": true, "show_hint": true}','playing',1,0,0,'2026-12-25 10:32:05.013291','2026-12-25 10:32:05.021030');
CREATE TABLE link_codes (
	code VARCHAR(16) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "link_codes" VALUES('K3FQ794X','753d1b79ed0ff2b0b63c2feae7dea390','2026-12-25 10:42:01.538381');
CREATE TABLE own_lists (
	player_id VARCHAR(32) NOT NULL, 
	size INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	saved_at DATETIME NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "own_lists" VALUES('3ba3f5f43b92602683c19aee62a20342',2,'byte	oito bits	
rede	liga tudo	','2026-03-10 15:00:19.000000');
INSERT INTO "own_lists" VALUES('753d1b79ed0ff2b0b63c2feae7dea390',1,'rede	a hint	','2026-12-25 10:32:01.204585');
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
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,9,'FYtOrzcPAHUfQX8F',1,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,4,'4mT2XNt_4XcR9L7w',2,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,6,'1-yeise_4xRZ_pge',3,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,5,'gg_kXj347j3XrRZ5',4,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,2,'eb1Mpv1owwDIwF6v',5,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,7,'fyZx83_h6aZ15j4u',6,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,3,'vqtbcNy0R7Y7_JIP',7,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,10,'kswMA7A2zxDHsBLP',8,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,8,'SLHiW5gA3icNFuQL',9,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,11,'vfyzlLsB1fzlWDMI',10,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,0,'xwAej2EpDy3xOueu',11,12,0);
INSERT INTO "room_games" VALUES('BF0OA7eLcoyI8zfV',1,1,'2xqMpf1brch02cZT',12,12,0);
INSERT INTO "room_games" VALUES('5MCyg6SbVkKsYNUd',1,4,'qFW3LIrkWOgFh5Ht',1,6,1);
INSERT INTO "room_games" VALUES('5MCyg6SbVkKsYNUd',1,0,'gPfAlemXRKxkshqs',2,6,1);
INSERT INTO "room_games" VALUES('5MCyg6SbVkKsYNUd',1,2,'TiE_I2rok1r07dFb',3,6,1);
INSERT INTO "room_games" VALUES('5MCyg6SbVkKsYNUd',1,5,'pMHMfocLrboeuAzj',4,6,1);
INSERT INTO "room_games" VALUES('5MCyg6SbVkKsYNUd',1,3,'t4IKMelme82Z7Nsl',5,6,1);
INSERT INTO "room_games" VALUES('5MCyg6SbVkKsYNUd',1,1,'WzWfnCcEwr4AzDoy',6,6,1);
INSERT INTO "room_games" VALUES('HfhVakiKyDwrU9c1',1,3,'-G0GtL-B_gcO1rFH',1,4,0);
INSERT INTO "room_games" VALUES('HfhVakiKyDwrU9c1',1,0,'c1zfsXcmnTOavbFT',2,4,0);
INSERT INTO "room_games" VALUES('HfhVakiKyDwrU9c1',1,1,'t8Ka8D2jTUUqlBMS',3,4,0);
INSERT INTO "room_games" VALUES('HfhVakiKyDwrU9c1',1,2,'4R1hBywQUk_PWjHI',4,4,0);
INSERT INTO "room_games" VALUES('RNsq7-5k9YyZ7G2A',1,0,'YYqabootJM9VpNFt',1,1,NULL);
INSERT INTO "room_games" VALUES('RNsq7-5k9YyZ7G2A',2,0,'cP4Hp-e8L0VUmZSI',1,1,NULL);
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
INSERT INTO "rooms" VALUES('4HRCY3','d705171d5fd3ff9d988e9ace939b23da2b6a78a6c7a6333626cd924e9d98b726','','en','(to) run	odd hint 00	
H₂O	odd hint 01	
km²	odd hint 02	
CO2	odd hint 03	
COEUR	odd hint 04	
STRASSE	odd hint 05	
SOREN	odd hint 06	
don''t	odd hint 07	
1ª série	odd hint 08	
Pedro Ⅱ	odd hint 09	
½ kg	odd hint 10	
PIX	odd hint 11	','{"kind": "forca", "show_hints": true, "picture": "gallows", "reveal": "at_once", "recall": true}',1,0,'2026-12-25 10:32:03.216281','2026-12-25 10:32:02.154130');
INSERT INTO "rooms" VALUES('WQR3QM','5461261bb3260ba363d15f378b73ab87fd2af7439758f2e609f47c5bd99c970f','','en','(to) run	odd hint 00	
H₂O	odd hint 01	
don''t	odd hint 02	
1ª série	odd hint 03	
C++ e C#	odd hint 04	
filé	odd hint 05	','{"kind": "forca", "show_hints": true, "picture": "gallows", "reveal": "at_once", "recall": true}',1,0,'2026-12-25 10:32:04.274680','2026-12-25 10:32:03.825462');
INSERT INTO "rooms" VALUES('7X34PY','9fbd66f333aa643998db76891ca0a3f5b2d2fa087ed7f69e04367d495f55fb72','','en','(to) run	odd hint 00	
H₂O	odd hint 01	
Java™	odd hint 02	
nº 1 A	odd hint 03	','{"kind": "forca", "show_hints": true, "picture": "gallows", "reveal": "at_once", "recall": true}',1,0,'2026-12-25 10:32:04.874793','2026-12-25 10:32:04.653042');
INSERT INTO "rooms" VALUES('RNJ4YP','df1122fab3bdc8a917acb71c53dee447ddc5b3bbeb607da1d55855ca87a99980','8º A','en','pilha	último a entrar	','{"kind": "hardword", "show_hints": true, "picture": "battery", "reveal": "at_close", "recall": false}',2,1,'2199-01-01 00:00:00.000000','2026-12-25 10:32:04.905958');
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
INSERT INTO "seats" VALUES('BF0OA7eLcoyI8zfV','4HRCY3','548481b2c2037bf81584a773d00c4efe',1,'Caio',0,'2026-12-25 10:32:02.191081');
INSERT INTO "seats" VALUES('5MCyg6SbVkKsYNUd','WQR3QM','548481b2c2037bf81584a773d00c4efe',1,'Caio',0,'2026-12-25 10:32:03.848317');
INSERT INTO "seats" VALUES('HfhVakiKyDwrU9c1','7X34PY','548481b2c2037bf81584a773d00c4efe',1,'Caio',0,'2026-12-25 10:32:04.663742');
INSERT INTO "seats" VALUES('EzUp77sPhRX0zUAd','RNJ4YP','7399df6660b4d5280a9e0f66e3a88b92',1,'Beto',1,'2026-12-25 10:32:04.916881');
INSERT INTO "seats" VALUES('RNsq7-5k9YyZ7G2A','RNJ4YP','548481b2c2037bf81584a773d00c4efe',1,'Caio',0,'2026-12-25 10:32:04.935669');
CREATE TABLE tallies (
	"key" VARCHAR(128) NOT NULL, 
	count INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "tallies" VALUES('stored 3ba3f5f43b92602683c19aee62a20342',9,'2026-03-11 15:00:02.000000');
INSERT INTO "tallies" VALUES('stored bdb339768bc5e4fecbe55a442056919b',3,'2026-03-11 15:00:29.000000');
INSERT INTO "tallies" VALUES('stored 753d1b79ed0ff2b0b63c2feae7dea390',64,'2026-12-26 10:31:59.022665');
INSERT INTO "tallies" VALUES('stored testclient',118,'2026-12-26 10:31:59.022665');
INSERT INTO "tallies" VALUES('stored 7399df6660b4d5280a9e0f66e3a88b92',26,'2026-12-26 10:32:01.398673');
INSERT INTO "tallies" VALUES('stored 548481b2c2037bf81584a773d00c4efe',28,'2026-12-26 10:32:02.181687');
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
