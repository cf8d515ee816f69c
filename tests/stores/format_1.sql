-- A store as chinwag 0.1.0 left it: one booking made, and one waiting for its yes.
BEGIN TRANSACTION;
CREATE TABLE actions (
	"key" TEXT NOT NULL, 
	bot TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	name TEXT NOT NULL, 
	arguments TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY ("key")
);
INSERT INTO "actions" VALUES('0f655da3018a307a833c0e17b4f86f4e','the Quillmouth concierge','booked','2027-01-02 14:42:49.741050','book','{"task": "restaurant", "bookday": "2027-01-08", "bookpeople": 2, "booktime": "19:00", "name": "Forno Piccolo"}','{"reference": "QQGF2TPQ"}');
CREATE TABLE chinwag_format (
	version INTEGER NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "chinwag_format" VALUES(1);
CREATE TABLE conversations (
	bot TEXT NOT NULL, 
	id TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	PRIMARY KEY (bot, id)
);
INSERT INTO "conversations" VALUES('the Quillmouth concierge','booked','{"id":"booked","token":"340a546a782641ee98a7bd6341372f9a","turns":2,"actions":1,"recent":[{"user":"book a table at Forno Piccolo for 2 people on friday at 7pm","bot":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","mode":"task"},{"user":"yes","bot":"Your table at Forno Piccolo is booked for Friday 8 January at 19:00. Your reference is QQGF2TPQ.","mode":"task"}],"memory":{"tasks":{"frames":[{"task":"restaurant","slots":{"name":"Forno Piccolo","bookpeople":2,"bookday":"2027-01-08","booktime":"19:00"},"avoid":{},"stage":"done","focus":"Forno Piccolo","just_named":true,"just_asked":true,"seen":["Forno Piccolo"],"listed":[],"unanswered":[],"narrowed":false,"booking":true,"question":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","receipt":"Your table at Forno Piccolo is booked for Friday 8 January at 19:00. Your reference is QQGF2TPQ.","finished_at":2}],"receipts":["Your table at Forno Piccolo is booked for Friday 8 January at 19:00. Your reference is QQGF2TPQ."]}}}');
INSERT INTO "conversations" VALUES('the Quillmouth concierge','waiting','{"id":"waiting","token":"5ff84ddab3814568a0e589c16cb477b1","turns":1,"actions":0,"recent":[{"user":"book a table at Forno Piccolo for 2 people on friday at 7pm","bot":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","mode":"task"}],"memory":{"tasks":{"frames":[{"task":"restaurant","slots":{"name":"Forno Piccolo","bookpeople":2,"bookday":"2027-01-08","booktime":"19:00"},"avoid":{},"stage":"confirming","focus":"Forno Piccolo","just_named":true,"just_asked":true,"seen":["Forno Piccolo"],"listed":[],"unanswered":[],"narrowed":false,"booking":true,"question":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","receipt":null,"finished_at":null}],"receipts":[]}}}');
CREATE TABLE turns (
	bot TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	turn TEXT NOT NULL, 
	PRIMARY KEY (bot, conversation, number)
);
INSERT INTO "turns" VALUES('the Quillmouth concierge','booked',1,'2027-01-02 14:42:49.709902','{"text":"book a table at Forno Piccolo for 2 people on friday at 7pm","mode":"task","skill":"tasks","engine":"neural","replies":[{"text":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","buttons":[{"title":"Yes","payload":"yes"},{"title":"No","payload":"no"}]}],"task":"restaurant","state":{"restaurant":{"name":"Forno Piccolo","bookpeople":2,"bookday":"2027-01-08","booktime":"19:00"}},"acts":["confirm"],"actions":[],"context":{"assertions":[],"explanations":{},"audio":null},"why":{"route":{"mode":"task","probability":1.0},"candidates":[{"skill":"tasks","text":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","score":3.0}],"rows":1,"facts":{"restaurant":["bookday","bookpeople","booktime","name"]},"gpt2":["restaurant name forno piccolo, people 2, day friday, time 7pm, book"],"response_replaced":false},"timings_ms":{"load":4.23,"route":6.45,"propose":81.28,"rank":0.13,"total":92.66}}');
INSERT INTO "turns" VALUES('the Quillmouth concierge','booked',2,'2027-01-02 14:42:49.745212','{"text":"yes","mode":"task","skill":"tasks","engine":"neural","replies":[{"text":"Your table at Forno Piccolo is booked for Friday 8 January at 19:00. Your reference is QQGF2TPQ.","buttons":[]}],"task":null,"state":{"restaurant":{"name":"Forno Piccolo","bookpeople":2,"bookday":"2027-01-08","booktime":"19:00"}},"acts":["booked"],"actions":[{"name":"book","arguments":{"task":"restaurant","bookday":"2027-01-08","bookpeople":2,"booktime":"19:00","name":"Forno Piccolo"},"result":{"reference":"QQGF2TPQ"}}],"context":{"assertions":[],"explanations":{},"audio":null},"why":{"route":{"mode":"task","probability":1.0},"candidates":[{"skill":"tasks","text":"","score":3.0}],"gpt2":["restaurant yes"],"response_replaced":false},"timings_ms":{"load":0.92,"route":9.43,"propose":14.94,"rank":0.11,"act":6.04,"total":31.61}}');
INSERT INTO "turns" VALUES('the Quillmouth concierge','waiting',1,'2027-01-02 14:42:49.795375','{"text":"book a table at Forno Piccolo for 2 people on friday at 7pm","mode":"task","skill":"tasks","engine":"neural","replies":[{"text":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","buttons":[{"title":"Yes","payload":"yes"},{"title":"No","payload":"no"}]}],"task":"restaurant","state":{"restaurant":{"name":"Forno Piccolo","bookpeople":2,"bookday":"2027-01-08","booktime":"19:00"}},"acts":["confirm"],"actions":[],"context":{"assertions":[],"explanations":{},"audio":null},"why":{"route":{"mode":"task","probability":1.0},"candidates":[{"skill":"tasks","text":"A table for 2 at Forno Piccolo, Friday 8 January at 19:00. Shall I book it?","score":3.0}],"rows":1,"facts":{"restaurant":["bookday","bookpeople","booktime","name"]},"gpt2":["restaurant name forno piccolo, people 2, day friday, time 7pm, book"],"response_replaced":false},"timings_ms":{"load":0.33,"route":0.12,"propose":47.95,"rank":0.13,"total":49.05}}');
COMMIT;
