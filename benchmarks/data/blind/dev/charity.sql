-- A charity's donations, with abbreviated names and no declared foreign keys. All data is invented.

CREATE TABLE dnr (
  dnr_id INTEGER PRIMARY KEY,
  frst_nm TEXT,
  lst_nm TEXT,
  cty_nm TEXT,
  eml_addr TEXT,
  gft_aid_flg TEXT,
  mktg_optin_flg TEXT
);
INSERT INTO dnr
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<120)
SELECT i,
  CASE (i+11)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END,
  CASE (i*7+9)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  CASE (i*i*29939+i*84978+38788)%100003%7 WHEN 0 THEN 'Cardiff' WHEN 1 THEN 'Cardiff' WHEN 2 THEN 'Swansea' WHEN 3 THEN 'Newport' WHEN 4 THEN 'Bangor' WHEN 5 THEN 'Wrexham' WHEN 6 THEN 'Bristol' END,
  iif(((i*i*12074+i*11988+35580)%100003%100<12),NULL,lower(CASE (i+11)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END||'.'||CASE (i*7+9)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END)||'@example.com'),
  CASE (i*i*18091+i*89677+7136)%100003%3 WHEN 0 THEN 'Y' WHEN 1 THEN 'Y' WHEN 2 THEN 'N' END,
  CASE (i*i*14196+i*19869+94134)%100003%4 WHEN 0 THEN 'Y' WHEN 1 THEN 'Y' WHEN 2 THEN 'Y' WHEN 3 THEN 'N' END
FROM seq;

CREATE TABLE fnd (
  fnd_id INTEGER PRIMARY KEY,
  fnd_nm TEXT,
  rstr_flg TEXT
);
INSERT INTO fnd VALUES
  (1, 'General Fund', 'N'),
  (2, 'Food Bank', 'Y'),
  (3, 'Night Shelter', 'Y'),
  (4, 'Youth Work', 'Y'),
  (5, 'Reserves', 'N');

CREATE TABLE stf (
  stf_id INTEGER PRIMARY KEY,
  frst_nm TEXT,
  lst_nm TEXT,
  job_ttl TEXT
);
INSERT INTO stf VALUES
  (1, 'Bethan', 'Lloyd', 'Head of Fundraising'),
  (2, 'Idris', 'Vaughan', 'Community Fundraiser'),
  (3, 'Priya', 'Menon', 'Digital Officer'),
  (4, 'Owen', 'Tasker', 'Finance Officer');

CREATE TABLE cmpgn (
  cmpgn_id INTEGER PRIMARY KEY,
  cmpgn_nm TEXT,
  chnl_cd TEXT,
  lead_stf_id INTEGER,
  tgt_amt REAL,
  cost_amt REAL
);
INSERT INTO cmpgn VALUES
  (1, 'Warm Homes', 'Mail', 1, 20000, 3400),
  (2, 'Full Plates', 'Online', 3, 9000, 1150),
  (3, 'Big Sleep Out', 'Event', 2, 15000, 4200),
  (4, 'Fresh Start', 'Online', 3, 6000, 800),
  (5, 'Coast Walk', 'Event', 2, 7500, 2100),
  (6, 'Friends Circle', 'Phone', 1, 12000, 1900),
  (7, 'Books for All', 'Mail', 2, 5000, NULL);

CREATE TABLE dntn (
  dntn_id INTEGER PRIMARY KEY,
  dnr_id INTEGER,
  cmpgn_id INTEGER,
  fnd_id INTEGER,
  dntn_dt TEXT,
  dntn_amt REAL,
  pay_mthd TEXT,
  rcur_flg TEXT
);
INSERT INTO dntn
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<720)
SELECT i,
  (1+(i*i*63656+i*41812+63758)%100003%110),
  CASE (i*i*94265+i*47652+97679)%100003%12 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 3 WHEN 7 THEN 4 WHEN 8 THEN 5 WHEN 9 THEN 6 WHEN 10 THEN NULL WHEN 11 THEN NULL END,
  CASE (i*i*98898+i*68700+60125)%100003%7 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 4 END,
  date('2023-01-01','+'||((i*i*23819+i*66871+36943)%100003%900)||' days'),
  iif(((i*i*37916+i*15446+78766)%100003%100<6),round(300+((i*i*60911+i*76647+71449)%100003%9973)*2100/9973.0,2),round(5+((i*i*66160+i*88705+37458)%100003%9973)*135/9973.0,2)),
  CASE (i*i*24790+i*2618+21852)%100003%7 WHEN 0 THEN 'Card' WHEN 1 THEN 'Card' WHEN 2 THEN 'Card' WHEN 3 THEN 'Direct Debit' WHEN 4 THEN 'Direct Debit' WHEN 5 THEN 'Cheque' WHEN 6 THEN 'Cash' END,
  'N'
FROM seq;
UPDATE dntn SET rcur_flg='Y' WHERE pay_mthd='Direct Debit' OR (pay_mthd='Card' AND ((rowid*rowid*33351+rowid*18980+6532)%100003%100<15));

CREATE TABLE pldg (
  pldg_id INTEGER PRIMARY KEY,
  dnr_id INTEGER,
  pldg_dt TEXT,
  pldg_amt REAL,
  sts_cd TEXT
);
INSERT INTO pldg
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<60)
SELECT i,
  (1+(i*i*98795+i*48431+3600)%100003%120),
  date('2023-01-01','+'||((i*i*67632+i*9997+64121)%100003%900)||' days'),
  (10+(i*i*13778+i*17419+57019)%100003%391)*10,
  CASE (i*i*42439+i*1892+27956)%100003%6 WHEN 0 THEN 'Open' WHEN 1 THEN 'Open' WHEN 2 THEN 'Fulfilled' WHEN 3 THEN 'Fulfilled' WHEN 4 THEN 'Fulfilled' WHEN 5 THEN 'Cancelled' END
FROM seq;

CREATE TABLE prtnr (
  prtnr_id INTEGER PRIMARY KEY,
  org_nm TEXT,
  rgn_nm TEXT
);
INSERT INTO prtnr VALUES
  (1, 'Valley Larder', 'South'),
  (2, 'Harbour Light Hostel', 'South'),
  (3, 'Slate Youth Club', 'North'),
  (4, 'Cwm Advice Centre', 'Mid'),
  (5, 'Towy Kitchen', 'West'),
  (6, 'Menai Outreach', 'North'),
  (7, 'Border Befrienders', 'Mid');

CREATE TABLE grnt (
  grnt_id INTEGER PRIMARY KEY,
  prtnr_id INTEGER,
  fnd_id INTEGER,
  awd_dt TEXT,
  grnt_amt REAL
);
INSERT INTO grnt
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<48)
SELECT i,
  (1+(i*i*73838+i*22291+28179)%100003%6),
  (1+(i*i*86948+i*66168+62251)%100003%4),
  date('2023-01-01','+'||((i*i*24515+i*47514+27345)%100003%900)||' days'),
  (20+(i*i*39771+i*48193+77139)%100003%241)*10
FROM seq;
