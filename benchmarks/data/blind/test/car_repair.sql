-- A car repair chain, with abbreviated names and no declared foreign keys. All data is invented.

CREATE TABLE brnch (
  brnch_id INTEGER PRIMARY KEY,
  brnch_nm TEXT,
  rgn_nm TEXT,
  bay_cnt INTEGER
);
INSERT INTO brnch VALUES
  (1, 'Millbrook', 'South', 6),
  (2, 'Eastgate', 'Midlands', 4),
  (3, 'Kingsway', 'North', 8),
  (4, 'Ferry Lane', 'South', 3),
  (5, 'Stonebridge', 'North', 5);

CREATE TABLE mech (
  mech_id INTEGER PRIMARY KEY,
  frst_nm TEXT,
  lst_nm TEXT,
  brnch_id INTEGER,
  grd_cd TEXT,
  hrly_rt REAL
);
INSERT INTO mech VALUES
  (1, 'Gary', 'Pickett', 1, 'Master', 29.5),
  (2, 'Zara', 'Hussain', 1, 'Technician', 21),
  (3, 'Lee', 'Cardew', 2, 'Master', 28),
  (4, 'Anton', 'Bielak', 2, 'Apprentice', 12.5),
  (5, 'Jo', 'Tranter', 3, 'Technician', 22.5),
  (6, 'Kwame', 'Asante', 3, 'Master', 31),
  (7, 'Dean', 'Foxley', 4, 'Technician', 20),
  (8, 'Ruby', 'Nash', 4, 'Apprentice', 11.8),
  (9, 'Colin', 'Yeo', 5, 'Technician', 23);

CREATE TABLE cust (
  cust_id INTEGER PRIMARY KEY,
  cust_nm TEXT,
  cust_typ TEXT,
  cty_nm TEXT,
  ph_no TEXT
);
INSERT INTO cust
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<85)
SELECT i,
  CASE (i+15)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END||' '||CASE (i*7+13)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  CASE (i*i*72684+i*94865+55443)%100003%4 WHEN 0 THEN 'Private' WHEN 1 THEN 'Private' WHEN 2 THEN 'Private' WHEN 3 THEN 'Trade' END,
  CASE (i*i*25528+i*69632+64055)%100003%5 WHEN 0 THEN 'Derby' WHEN 1 THEN 'Reading' WHEN 2 THEN 'Preston' WHEN 3 THEN 'Swindon' WHEN 4 THEN 'Bolton' END,
  iif(((i*i*59698+i*15952+35932)%100003%100<12),NULL,'07700 900'||(200+i*9))
FROM seq;

CREATE TABLE veh (
  veh_id INTEGER PRIMARY KEY,
  cust_id INTEGER,
  reg_no TEXT,
  mk_nm TEXT,
  mdl_yr INTEGER,
  fuel_typ TEXT,
  odo_mi INTEGER
);
INSERT INTO veh
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<125)
SELECT i,
  (1+(i*i*27754+i*81152+22540)%100003%80),
  'KX'||(10+i%60)||char(65+i%26)||char(65+i/26)||'R',
  CASE (i*i*5559+i*37264+94432)%100003%9 WHEN 0 THEN 'Ford' WHEN 1 THEN 'Ford' WHEN 2 THEN 'Ford' WHEN 3 THEN 'Toyota' WHEN 4 THEN 'Toyota' WHEN 5 THEN 'Vauxhall' WHEN 6 THEN 'BMW' WHEN 7 THEN 'Kia' WHEN 8 THEN 'Nissan' END,
  (2010+(i*i*56098+i*79138+47866)%100003%13),
  CASE (i*i*52435+i*69031+91705)%100003%7 WHEN 0 THEN 'Petrol' WHEN 1 THEN 'Petrol' WHEN 2 THEN 'Petrol' WHEN 3 THEN 'Diesel' WHEN 4 THEN 'Diesel' WHEN 5 THEN 'Hybrid' WHEN 6 THEN 'Electric' END,
  8000+(0+(i*i*58999+i*32653+97664)%100003%75001)*2
FROM seq;

CREATE TABLE job (
  job_id INTEGER PRIMARY KEY,
  veh_id INTEGER,
  brnch_id INTEGER,
  mech_id INTEGER,
  job_dt TEXT,
  job_typ TEXT,
  lbr_hrs REAL,
  tot_amt REAL,
  pd_flg TEXT
);
INSERT INTO job
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<640)
SELECT i,
  (1+(i*i*11315+i*60534+46023)%100003%117),
  0,
  CASE (i*i*43758+i*29204+95066)%100003%12 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 3 WHEN 4 THEN 3 WHEN 5 THEN 4 WHEN 6 THEN 5 WHEN 7 THEN 5 WHEN 8 THEN 6 WHEN 9 THEN 6 WHEN 10 THEN 7 WHEN 11 THEN 8 END,
  date('2023-01-01','+'||((i*i*2102+i*63569+63560)%100003%900)||' days'),
  CASE (i*i*59945+i*72829+5959)%100003%9 WHEN 0 THEN 'Service' WHEN 1 THEN 'Service' WHEN 2 THEN 'Service' WHEN 3 THEN 'MOT' WHEN 4 THEN 'MOT' WHEN 5 THEN 'Brakes' WHEN 6 THEN 'Tyres' WHEN 7 THEN 'Suspension' WHEN 8 THEN 'Diagnostics' END,
  (5+(i*i*57866+i*27310+44175)%100003%51)/10.0,
  0,
  iif(((i*i*9455+i*73140+47618)%100003%100<8),'N','Y')
FROM seq;

CREATE TABLE prt (
  prt_id INTEGER PRIMARY KEY,
  prt_nm TEXT,
  splr_nm TEXT,
  unit_cst REAL,
  stk_qty INTEGER
);
INSERT INTO prt VALUES
  (1, 'Oil filter', 'Axle Direct', 6.4, 140),
  (2, 'Brake pads', 'Stopwell', 28, 46),
  (3, 'Brake disc', 'Stopwell', 44.5, 18),
  (4, 'Battery', 'Voltline', 82, 7),
  (5, 'Spark plug', 'Voltline', 5.2, 210),
  (6, 'Wiper blade', 'Axle Direct', 8.9, 64),
  (7, 'Shock absorber', 'Ridewell', 67, 0),
  (8, 'Tyre', 'Ridewell', 58, 92),
  (9, 'Air filter', 'Axle Direct', 11.3, 9),
  (10, 'Turbocharger', 'Voltline', 540, 2);

CREATE TABLE job_prt (
  job_prt_id INTEGER PRIMARY KEY,
  job_id INTEGER,
  prt_id INTEGER,
  qty INTEGER
);
INSERT INTO job_prt
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<700)
SELECT i,
  (1+(i*i*36706+i*77935+76158)%100003%640),
  (1+(i*i*16154+i*79847+20901)%100003%9),
  (1+(i*i*13120+i*38636+20209)%100003%4)
FROM seq;
UPDATE job SET brnch_id=(SELECT brnch_id FROM mech m WHERE m.mech_id=job.mech_id), tot_amt=round(lbr_hrs*68+round(0+((rowid*rowid*6521+rowid*78941+79224)%100003%9973)*20/9973.0,2)+coalesce((SELECT sum(qty*unit_cst)*1.4 FROM job_prt x JOIN prt USING(prt_id) WHERE x.job_id=job.job_id),0),2);
