-- A database in stored format 1, with one finished and one unfinished experiment. Never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE experiments (
	id TEXT NOT NULL,
	kind TEXT NOT NULL,
	name TEXT NOT NULL,
	created TEXT NOT NULL,
	status TEXT NOT NULL,
	progress FLOAT NOT NULL,
	error TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "experiments" VALUES('done','experiment','naf','2027-01-02T16:55:30.825+00:00','done',1.0,NULL);
INSERT INTO "experiments" VALUES('halfway','experiment','naf','2027-01-02T16:55:30.872+00:00','running',0.5,NULL);
CREATE TABLE plans (
	experiment TEXT NOT NULL,
	version TEXT NOT NULL,
	request TEXT NOT NULL,
	"plan" TEXT NOT NULL,
	PRIMARY KEY (experiment),
	FOREIGN KEY(experiment) REFERENCES experiments (id) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES('done','0.1.0','{"methods":["naf"],"model":{"operations":{"dbl":1,"add":2}}}','{"kind":"experiment","parts":[{"pairs":false,"uploaded":true,"model":{"operations":{"dbl":1,"add":2}},"bits":8,"model_name":"Own prices","unit":"M","methods":[{"method":"naf","series":0,"shown":{"method":"naf","options":{},"label":"NAF","class":"base 2; no stored points","stored_points":0,"bases":[2]}}],"samples":2,"size":1,"chunks":2,"seconds":1.024e-6}],"recodings":2,"seconds":1.024e-6,"skipped":[],"caption":"Means over 2 given scalars. Errors are standard errors. Prices in M for Own prices (S = 0.8, I = 100): dbl 1, add 2. Tables are paid for, projective or affine as is cheaper. NAF: Reitwiesner, Binary arithmetic, 1960. Chainlab 0.1.0."}');
INSERT INTO "plans" VALUES('halfway','0.1.0','{"methods":["naf"],"model":{"operations":{"dbl":1,"add":2}}}','{"kind":"experiment","parts":[{"pairs":false,"uploaded":true,"model":{"operations":{"dbl":1,"add":2}},"bits":8,"model_name":"Own prices","unit":"M","methods":[{"method":"naf","series":0,"shown":{"method":"naf","options":{},"label":"NAF","class":"base 2; no stored points","stored_points":0,"bases":[2]}}],"samples":2,"size":1,"chunks":2,"seconds":1.024e-6}],"recodings":2,"seconds":1.024e-6,"skipped":[],"caption":"Means over 2 given scalars. Errors are standard errors. Prices in M for Own prices (S = 0.8, I = 100): dbl 1, add 2. Tables are paid for, projective or affine as is cheaper. NAF: Reitwiesner, Binary arithmetic, 1960. Chainlab 0.1.0."}');
CREATE TABLE scalar_blocks (
	experiment TEXT NOT NULL,
	block INTEGER NOT NULL,
	scalars TEXT NOT NULL,
	PRIMARY KEY (experiment, block),
	FOREIGN KEY(experiment) REFERENCES experiments (id) ON DELETE CASCADE
);
INSERT INTO "scalar_blocks" VALUES('done',0,'["255","7"]');
INSERT INTO "scalar_blocks" VALUES('halfway',0,'["255","7"]');
CREATE TABLE tallies (
	experiment TEXT NOT NULL,
	part INTEGER NOT NULL,
	samples INTEGER NOT NULL,
	tally TEXT NOT NULL,
	PRIMARY KEY (experiment, part),
	FOREIGN KEY(experiment) REFERENCES experiments (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('done',0,2,'{"samples":2,"cells":[{"samples":"2","priced":"2","cost":"15000","cost2":"125000000","terms":"4","nanoseconds":"1810","e0":"11","dbl":"11","add":"2","low":"5000","high":"10000","counts":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1]}]}');
INSERT INTO "tallies" VALUES('halfway',0,1,'{"samples":1,"cells":[{"samples":"1","priced":"1","cost":"10000","cost2":"100000000","terms":"2","nanoseconds":"1442","e0":"8","dbl":"8","add":"1","low":"10000","high":"10000","counts":[1]}]}');
COMMIT;
