BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sent_at DOUBLE NOT NULL, 
	payload TEXT NOT NULL
);
INSERT INTO "notices" VALUES(1,1.79822675857578516012e+09,'9hghnp7gt8dhv8[["version", "ac8u8grqpzmgba", 1]]');
INSERT INTO "notices" VALUES(2,1.79822675858960175513e+09,'9hghnp7gt8dhv8[["version", "ac8u8grqpzmgba", 2]]');
INSERT INTO "notices" VALUES(3,1.79822676651984930031e+09,'9hghnp7gt8dhv8[["version", "ac8u8grqpzmgba", 3]]');
INSERT INTO "notices" VALUES(4,1.79822676661465930937e+09,'9hghnp7gt8dhv8[["version", "ac8u8grqpzmgba", 4]]');
INSERT INTO "notices" VALUES(5,1.79822676665866231912e+09,'9hghnp7gt8dhv8[["version", "ac8u8grqpzmgba", 5]]');
INSERT INTO "notices" VALUES(6,1.79822676674348330499e+09,'9hghnp7gt8dhv8[["version", "w4xevdhyfbbd59", 1]]');
INSERT INTO "notices" VALUES(7,1.79822676677510499953e+09,'9hghnp7gt8dhv8[["version", "w4xevdhyfbbd59", 2]]');
INSERT INTO "notices" VALUES(8,1.79822676682086920736e+09,'9hghnp7gt8dhv8[["version", "w4xevdhyfbbd59", 3]]');
INSERT INTO "notices" VALUES(9,1.79822676688152337069e+09,'9hghnp7gt8dhv8[["version", "w4xevdhyfbbd59", 4]]');
INSERT INTO "notices" VALUES(10,1.79822676692540764807e+09,'9hghnp7gt8dhv8[["version", "ns337vt9v7eutv", 1]]');
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	process TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	spectators INTEGER NOT NULL, 
	PRIMARY KEY (table_id, process)
);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	sockets INTEGER NOT NULL, 
	bot_turns INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE records (
	id TEXT NOT NULL, 
	client TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE reviews (
	record_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	progress DOUBLE NOT NULL, 
	seats TEXT, 
	content TEXT, 
	PRIMARY KEY (record_id)
);
CREATE TABLE steps (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
)
 WITHOUT ROWID

;
INSERT INTO "steps" VALUES('ac8u8grqpzmgba',2,'[{"chance":"deal","hands":[["black","wari-2","wari-2","wari-3","moche-5","wari-6","moche-7","wari-7","wari-9","nazca-11","moche-12","nazca-12","moche-13","moche-14","wari-14"],["wari-2","nazca-3","wari-4","wari-5","moche-6","moche-6","nazca-7","wari-7","moche-8","wari-8","wari-8","moche-10","wari-10","wari-10","wari-13"]],"tile":"nazca-9","sucangas":[["nazca-5","nazca-2","nazca-4","black","wari-11","nazca-10","moche-3","wari-14","moche-4","nazca-7","wari-6","nazca-13","nazca-12","nazca-4","wari-13","nazca-14","black","wari-3","wari-10","moche-4","moche-11","moche-14","moche-2","wari-7","wari-14","wari-4","nazca-6","nazca-13"],["nazca-2","moche-12","wari-15","wari-6","moche-11","moche-8","wari-12","moche-7","nazca-7","wari-13","moche-5","nazca-13","nazca-8","nazca-15","moche-9","moche-14","moche-3","wari-8","nazca-14","nazca-10","black","nazca-1","moche-12","moche-1","nazca-2","wari-1","nazca-3"],["moche-5","nazca-6","wari-11","wari-1","wari-15","moche-13","nazca-1","moche-15","nazca-15","wari-9","moche-10","nazca-5","moche-1","moche-13","moche-8","moche-3","nazca-1","moche-11","moche-2","wari-11","nazca-10","nazca-12","moche-6","nazca-5","nazca-8","moche-9","wari-1"],["wari-3","nazca-6","black","moche-15","wari-12","moche-7","nazca-14","nazca-3","wari-9","moche-15","moche-2","moche-10","nazca-9","moche-4","nazca-11","nazca-9","nazca-11","wari-12","moche-9","wari-5","nazca-8","wari-5","wari-15","wari-4","moche-1","nazca-4","nazca-15"]]}]');
INSERT INTO "steps" VALUES('ac8u8grqpzmgba',3,'[{"seat":0,"move":"mode odd","timeout":true}]');
INSERT INTO "steps" VALUES('ac8u8grqpzmgba',4,'[{"seat":1,"move":"down nazca-7"}]');
INSERT INTO "steps" VALUES('ac8u8grqpzmgba',5,'[{"seat":1,"resign":true}]');
INSERT INTO "steps" VALUES('w4xevdhyfbbd59',2,'[{"chance":"cut","cards":["jan-ribbon","sep-plain2"]},{"chance":"deal","hands":[["jan-ribbon","jun-ribbon","jun-plain1","jul-plain1","aug-geese","oct-plain2","nov-lightning","dec-plain3"],["jan-plain1","mar-ribbon","apr-ribbon","jun-butterflies","aug-moon","aug-plain2","sep-sake","nov-ribbon"]],"field":["jan-crane","feb-plain1","apr-cuckoo","apr-plain1","jul-plain2","sep-ribbon","oct-plain1","dec-plain1"],"pile":["dec-phoenix","nov-rainman","apr-plain2","feb-plain2","sep-plain1","feb-warbler","mar-curtain","may-plain2","oct-ribbon","mar-plain1","sep-plain2","nov-swallow","may-ribbon","may-bridge","jul-boar","oct-deer","aug-plain1","jul-ribbon","jun-plain2","may-plain1","feb-ribbon","jan-plain2","dec-plain2","mar-plain2"]}]');
INSERT INTO "steps" VALUES('w4xevdhyfbbd59',3,'[{"seat":0,"move":"play jan-ribbon"}]');
INSERT INTO "steps" VALUES('w4xevdhyfbbd59',4,'[{"seat":1,"move":"play apr-ribbon"}]');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	clock INTEGER, 
	client TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	owner TEXT, 
	header TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('ac8u8grqpzmgba',5,'over',0,5,'12ca17b49af22894',1.79822675856326341624e+09,1.79822676665136027334e+09,NULL,NULL,'{"format":"yanakoi","version":1,"game":"yanamaki","players":2,"rules":{"preset":"standard","guard":"all","steal":"must","spare_black":true,"cultures":3,"turn_limit":200},"start":null}','{"seats":[{"kind":"person","name":"Ana","bot":null,"token":"39eb13a4c1705d08ca1aa8bfd8b27c240d0b7925426df2ea34f79cb83891856d","device":0,"resigned":false,"timeouts":1,"wants_rematch":false},{"kind":"person","name":"Friend","bot":null,"token":"58c7dda49b162a77f57c6c24aa5993357ed4be72ce380d4a41163cbd7bf64af9","device":1,"resigned":true,"timeouts":0,"wants_rematch":false}],"host":0,"invite":"202b5f291bc3e9b8d0b529b083895e4e68f54b14d07f1b102ce64a9e7e13bc71","tag":null,"to_move":null,"scores":[1,0],"winners":[0],"deadline":null,"shown_at":1798226768.451355,"closed_by":null,"timed_out":{"seat":0,"version":3},"rematch":null}');
INSERT INTO "tables" VALUES('w4xevdhyfbbd59',4,'playing',0,1209600,'12ca17b49af22894',1.79822676669240832329e+09,1.79822676688071799279e+09,1.79943637177407693861e+09,NULL,'{"format":"yanakoi","version":1,"game":"koikoi","players":2,"rules":{"preset":"standard","rounds":12,"stacking":"category","calls":"once","double_seven":true,"double_after_call":true,"exhausted":"caller","dealer_points":6,"lucky_hands":"off","tsukifuda":"any","set_extras":false,"after_no_winner":"stays","values":{}},"start":null}','{"seats":[{"kind":"person","name":"花子","bot":null,"token":"c52a96ff39bf4a65e34f40dcc8c659d311adb894330453bc01660fb194d9cd0d","device":0,"resigned":false,"timeouts":0,"wants_rematch":false},{"kind":"person","name":"Friend","bot":null,"token":"57f621f0d449523d16c8adf1e8846b4b417233e5ae6b362d7522940b36cd095e","device":1,"resigned":false,"timeouts":0,"wants_rematch":false}],"host":0,"invite":"553d047daf723375f7080f0abd5dcfec41eebe1c89090a2b15e0d3e81808c998","tag":null,"to_move":1,"scores":[0,0],"winners":[],"deadline":1799436371.774077,"shown_at":1798226771.774077,"closed_by":null,"timed_out":null,"rematch":null}');
INSERT INTO "tables" VALUES('ns337vt9v7eutv',1,'waiting',0,NULL,'12ca17b49af22894',1.79822676689972448353e+09,1.79822676692477345468e+09,NULL,NULL,'{"format":"yanakoi","version":1,"game":"koikoi","players":2,"rules":{"preset":"standard","rounds":12,"stacking":"category","calls":"once","double_seven":true,"double_after_call":true,"exhausted":"caller","dealer_points":6,"lucky_hands":"off","tsukifuda":"any","set_extras":false,"after_no_winner":"stays","values":{}},"start":null}','{"seats":[{"kind":"person","name":null,"bot":null,"token":"6d76596c26ad8696d500485636a050e2731ffb1fc99c3b4c7e7c069df18ee93d","device":0,"resigned":false,"timeouts":0,"wants_rematch":false},{"kind":"open","name":null,"bot":null,"token":null,"device":null,"resigned":false,"timeouts":0,"wants_rematch":false}],"host":0,"invite":"f86c07a76b11d8412a8d355f145a7475abacd9125db1b3103d2b5f5a4ad63004","tag":null,"to_move":null,"scores":[],"winners":[],"deadline":null,"shown_at":0.0,"closed_by":null,"timed_out":null,"rematch":null}');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79822676671196913719e+09,0.0);
CREATE INDEX tables_by_status ON tables (status, public);
CREATE INDEX tables_by_client ON tables (client, status);
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX records_by_client ON records (client, created_at);
CREATE INDEX tables_by_age ON tables (client, created_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notices',10);
COMMIT;
