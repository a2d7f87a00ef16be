BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sent_at DOUBLE NOT NULL, 
	payload TEXT NOT NULL
);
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
CREATE TABLE steps (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
)
 WITHOUT ROWID

;
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',2,'[{"chance":"deal","hands":[["moche-1","nazca-3","moche-4","wari-4","moche-5","moche-5","nazca-5","moche-6","moche-7","wari-7","nazca-8","nazca-12","moche-13","moche-13","wari-15"],["black","black","nazca-1","wari-1","moche-2","wari-5","nazca-6","wari-7","wari-8","moche-10","moche-11","moche-11","moche-11","wari-12","nazca-14"],["black","black","nazca-2","moche-3","nazca-4","wari-6","nazca-7","wari-9","wari-9","wari-9","wari-10","wari-11","moche-12","wari-13","moche-14"]],"tile":"nazca-10","sucangas":[["wari-14","wari-6","wari-4","wari-3","nazca-6","nazca-12","wari-12","wari-2","wari-3","moche-6","nazca-10","nazca-4","wari-14","nazca-8","nazca-14","moche-7","nazca-3","wari-11","wari-1","nazca-1","nazca-15","moche-2","moche-14","wari-7"],["nazca-12","nazca-7","moche-12","nazca-11","wari-15","moche-1","moche-15","wari-5","nazca-1","moche-2","wari-11","nazca-2","wari-14","nazca-8","wari-10","wari-13","wari-13","wari-8","nazca-14","moche-6","moche-9","moche-9","black","nazca-15"],["moche-3","wari-15","nazca-13","moche-8","wari-10","moche-13","moche-14","nazca-5","wari-4","nazca-9","moche-3","nazca-7","moche-10","moche-4","moche-9","nazca-4","moche-15","nazca-15","wari-1","wari-5","wari-12","moche-4","moche-12"],["moche-10","nazca-3","wari-6","moche-8","nazca-13","moche-1","nazca-6","wari-2","nazca-9","nazca-2","wari-3","moche-15","moche-5","wari-2","moche-7","nazca-5","nazca-10","wari-8","moche-8","nazca-9","nazca-13","nazca-11","nazca-11"]]}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',3,'[{"seat":0,"move":"mode even"}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',4,'[{"seat":1,"move":"down wari-8"}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',5,'[{"seat":1,"move":"down nazca-6"}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',6,'[{"seat":1,"move":"down black"}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',7,'[{"seat":1,"move":"down moche-2"}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',8,'[{"seat":1,"move":"draw 1"},{"chance":"steal","tile":"nazca-5"}]');
INSERT INTO "steps" VALUES('hmus2dwc88zqp4',9,'[{"seat":2,"move":"up nazca-4"},{"seat":2,"move":"up wari-6"},{"seat":2,"move":"up black"},{"seat":2,"move":"up wari-10"},{"seat":2,"move":"up moche-12"},{"seat":2,"move":"up moche-14"},{"seat":2,"move":"draw 1"},{"chance":"steal","tile":"moche-11"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',2,'[{"chance":"cut","cards":["jan-crane","nov-ribbon"]},{"chance":"deal","hands":[["jan-crane","jan-ribbon","mar-plain1","oct-deer","oct-plain2","nov-rainman","dec-plain2","dec-plain3"],["feb-plain1","apr-cuckoo","apr-ribbon","may-ribbon","jun-ribbon","aug-geese","aug-plain2","dec-plain1"]],"field":["mar-ribbon","apr-plain1","may-plain1","jun-butterflies","jun-plain1","aug-plain1","sep-ribbon","oct-ribbon"],"pile":["mar-plain2","jan-plain2","mar-curtain","jul-plain2","feb-warbler","sep-plain2","may-plain2","jul-boar","aug-moon","nov-swallow","nov-lightning","feb-ribbon","apr-plain2","jun-plain2","jul-ribbon","sep-plain1","jan-plain1","may-bridge","sep-sake","jul-plain1","nov-ribbon","feb-plain2","oct-plain1","dec-phoenix"]}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',3,'[{"seat":0,"move":"play oct-deer"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',4,'[{"seat":1,"move":"play jun-ribbon"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',5,'[{"seat":1,"move":"take jun-butterflies"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',6,'[{"seat":0,"move":"play jan-crane"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',7,'[{"seat":1,"move":"play apr-cuckoo"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',8,'[{"seat":0,"move":"play mar-plain1"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',9,'[{"seat":1,"move":"play feb-plain1"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',10,'[{"seat":0,"move":"play oct-plain2"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',11,'[{"seat":1,"move":"play aug-geese"}]');
INSERT INTO "steps" VALUES('xucftfuewr5xjc',12,'[{"seat":1,"move":"stop"}]');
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
INSERT INTO "tables" VALUES('xucftfuewr5xjc',13,'over',0,NULL,'12ca17b49af22894',1.79816347019261169428e+09,1.79816347105072855952e+09,NULL,NULL,'{"format":"yanakoi","version":1,"game":"koikoi","players":2,"rules":{"preset":"standard","rounds":1,"stacking":"category","calls":"once","double_seven":true,"double_after_call":true,"exhausted":"caller","dealer_points":6,"lucky_hands":"off","tsukifuda":"any","set_extras":false,"after_no_winner":"stays","values":{}},"start":null}','{"seats":[{"kind":"person","name":"Aiko","bot":null,"token":"1701768743dd36142eff6b898c64e9bf1e11e942a38317cbdba1a5c12448a3ed","device":0,"resigned":false,"timeouts":0,"wants_rematch":true},{"kind":"person","name":"Friend","bot":null,"token":"8695af29a1287fbbead1ca781f2b27df06f43c7dc3ca8dfc7be29bff869016cb","device":1,"resigned":false,"timeouts":0,"wants_rematch":false}],"host":0,"invite":"f8dbe4aa6c3f435602ab9ef5fd386e2f52101e1f28b35065714895f1694f0f0f","tag":null,"to_move":null,"scores":[0,1],"winners":[1],"deadline":null,"timed_out":null,"rematch":null}');
INSERT INTO "tables" VALUES('hmus2dwc88zqp4',9,'playing',0,NULL,'12ca17b49af22894',1798163471.08437,1.79816347165016603474e+09,NULL,NULL,'{"format":"yanakoi","version":1,"game":"yanamaki","players":3,"rules":{"preset":"standard","guard":"all","steal":"must","spare_black":true,"cultures":3,"turn_limit":200},"start":null}','{"seats":[{"kind":"person","name":"Núria","bot":null,"token":"b2ccf6d6b6e9265903464bb12354ec2f2d6c154a1c98bb68ac9f6847a587c73a","device":0,"resigned":false,"timeouts":0,"wants_rematch":false},{"kind":"person","name":"Friend","bot":null,"token":"89ffd90b6b03610a18af2ca5d1619e0bf4f23da4af20db82d7950f6ef0d7ac1c","device":1,"resigned":false,"timeouts":0,"wants_rematch":false},{"kind":"bot","name":null,"bot":"greedy","token":null,"device":null,"resigned":false,"timeouts":0,"wants_rematch":false}],"host":0,"invite":"53e8af49ee88a42ca48f36e304c679674702844612ca51fa0b70c8db8d419a0d","tag":null,"to_move":0,"scores":[0,0,0],"winners":[],"deadline":null,"timed_out":null,"rematch":null}');
INSERT INTO "tables" VALUES('h9gmyefjrjxmjv',1,'waiting',0,NULL,'12ca17b49af22894',1.79816347169590210917e+09,1.79816347171751618385e+09,NULL,NULL,'{"format":"yanakoi","version":1,"game":"koikoi","players":2,"rules":{"preset":"standard","rounds":12,"stacking":"category","calls":"once","double_seven":true,"double_after_call":true,"exhausted":"caller","dealer_points":6,"lucky_hands":"off","tsukifuda":"any","set_extras":false,"after_no_winner":"stays","values":{}},"start":null}','{"seats":[{"kind":"person","name":"花子","bot":null,"token":"975da722c5ae0a20bcf93cf2a3d182efa2df44f7d0458f1acccbc2e20e86be6a","device":0,"resigned":false,"timeouts":0,"wants_rematch":false},{"kind":"open","name":null,"bot":null,"token":null,"device":null,"resigned":false,"timeouts":0,"wants_rematch":false}],"host":0,"invite":"887ce2f0d2bab0c398ed6576452b7524c1a28bdb040d82907a61c66131810442","tag":null,"to_move":null,"scores":[],"winners":[],"deadline":null,"timed_out":null,"rematch":null}');
CREATE INDEX tables_by_status ON tables (status, public);
CREATE INDEX tables_by_client ON tables (client, status);
CREATE INDEX tables_by_due ON tables (due_at);
COMMIT;
