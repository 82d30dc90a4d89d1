-- A solar installer. All data is invented.

CREATE TABLE depots (
  depot_id INTEGER PRIMARY KEY,
  depot_name TEXT,
  region TEXT,
  postcode TEXT,
  vans INTEGER,
  floor_area_sqm INTEGER
);
INSERT INTO depots VALUES
  (1, 'Exeter Yard', 'Devon', 'EX2 7ZZ', 6, 820),
  (2, 'Truro Unit', 'Cornwall', 'TR1 9ZZ', 3, 410),
  (3, 'Taunton Hub', 'Somerset', 'TA1 8ZZ', 5, 690);

CREATE TABLE teams (
  team_id INTEGER PRIMARY KEY,
  team_name TEXT,
  depot_id INTEGER,
  day_rate REAL,
  roof_certified INTEGER,
  shift_pattern TEXT,
  FOREIGN KEY (depot_id) REFERENCES depots(depot_id)
);
INSERT INTO teams VALUES
  (1, 'Kestrel', 1, 780, 1, 'Weekdays'),
  (2, 'Osprey', 1, 820, 1, 'Four on four off'),
  (3, 'Merlin', 2, 740, 1, 'Weekdays'),
  (4, 'Harrier', 3, 800, 1, 'Weekdays'),
  (5, 'Falcon', 3, 690, 0, 'Four on four off');

CREATE TABLE employees (
  employee_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  job_title TEXT,
  team_id INTEGER,
  depot_id INTEGER,
  salary REAL,
  hire_date TEXT,
  work_email TEXT,
  FOREIGN KEY (team_id) REFERENCES teams(team_id),
  FOREIGN KEY (depot_id) REFERENCES depots(depot_id)
);
INSERT INTO employees VALUES
  (1, 'Jess', 'Trewin', 'Sales Advisor', NULL, 1, 34000, '2023-01-01', 'jess@example.com'),
  (2, 'Arjun', 'Kale', 'Sales Advisor', NULL, 2, 35500, '2023-01-01', 'arjun@example.com'),
  (3, 'Holly', 'Penrose', 'Sales Advisor', NULL, 3, 32800, '2023-01-01', 'holly@example.com'),
  (4, 'Max', 'Dunstan', 'Sales Advisor', NULL, 1, 29500, '2025-06-02', NULL),
  (5, 'Craig', 'Luscombe', 'Electrician', 1, 1, 43000, '2023-01-09', 'craig@example.com'),
  (6, 'Nina', 'Sobol', 'Electrician', 2, 1, 44200, '2023-02-06', 'nina@example.com'),
  (7, 'Ed', 'Hocking', 'Roofer', 1, 1, 33100, '2023-05-15', NULL),
  (8, 'Tariq', 'Aziz', 'Electrician', 3, 2, 41500, '2023-01-16', 'tariq@example.com'),
  (9, 'Bea', 'Chard', 'Roofer', 4, 3, 31900, '2024-03-04', 'bea@example.com'),
  (10, 'Will', 'Napper', 'Electrician', 4, 3, 42300, '2023-01-23', 'will@example.com'),
  (11, 'Sol', 'Vickery', 'Roofer', 2, 1, 30700, '2024-09-02', 'sol@example.com');

CREATE TABLE suppliers (
  supplier_id INTEGER PRIMARY KEY,
  supplier_name TEXT,
  country TEXT,
  contact_email TEXT,
  lead_time_days INTEGER,
  payment_terms_days INTEGER
);
INSERT INTO suppliers VALUES
  (1, 'Helion Trade', 'Germany', 'sales@helion.example', 21, 30),
  (2, 'Brightcell', 'China', 'orders@brightcell.example', 56, 60),
  (3, 'Wessex Renewables', 'UK', NULL, 5, 14),
  (4, 'Nordvolt Parts', 'Sweden', 'hello@nordvolt.example', 18, 30);

CREATE TABLE panel_models (
  panel_id INTEGER PRIMARY KEY,
  model_name TEXT,
  supplier_id INTEGER,
  watts INTEGER,
  efficiency_pct REAL,
  unit_cost REAL,
  warranty_years INTEGER,
  units_in_stock INTEGER,
  FOREIGN KEY (supplier_id) REFERENCES suppliers(supplier_id)
);
INSERT INTO panel_models VALUES
  (1, 'Aurora 400', 1, 400, 20.4, 96, 25, 340),
  (2, 'Aurora 440', 1, 440, 22.1, 121, 25, 85),
  (3, 'Lumen Black', 2, 410, 21, 78, 15, 520),
  (4, 'Lumen Max', 2, 500, 21.6, 109, 20, 0),
  (5, 'Slate Fit', 3, 370, 19.2, 142, 30, 46),
  (6, 'Flexi Lite', 3, 300, 17.8, 88, 10, 24);

CREATE TABLE inverter_models (
  inverter_id INTEGER PRIMARY KEY,
  model_name TEXT,
  supplier_id INTEGER,
  inverter_type TEXT,
  rated_kw REAL,
  unit_cost REAL,
  warranty_years INTEGER,
  FOREIGN KEY (supplier_id) REFERENCES suppliers(supplier_id)
);
INSERT INTO inverter_models VALUES
  (1, 'Wave S5', 1, 'String', 5, 640, 10),
  (2, 'Wave H8', 1, 'Hybrid', 8, 1280, 12),
  (3, 'Pulse H6', 2, 'Hybrid', 6, 890, 8),
  (4, 'Titan 20', 3, 'String', 20, 2150, 5);

CREATE TABLE customers (
  customer_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  phone TEXT,
  town TEXT,
  customer_type TEXT,
  lead_source TEXT,
  marketing_consent INTEGER
);
INSERT INTO customers
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<200)
SELECT i,
  CASE (i+5)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END,
  CASE (i*7+21)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  lower(CASE (i+5)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END||'.'||CASE (i*7+21)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END)||'@example.com',
  iif(((i*i*85162+i*74342+15906)%100003%100<7),NULL,'07700 900'||(100+i*4)),
  CASE (i*i*46923+i*8330+53706)%100003%7 WHEN 0 THEN 'Exeter' WHEN 1 THEN 'Exeter' WHEN 2 THEN 'Truro' WHEN 3 THEN 'Taunton' WHEN 4 THEN 'Totnes' WHEN 5 THEN 'Bodmin' WHEN 6 THEN 'Yeovil' END,
  CASE (i*i*63259+i*1402+137)%100003%6 WHEN 0 THEN 'Residential' WHEN 1 THEN 'Residential' WHEN 2 THEN 'Residential' WHEN 3 THEN 'Residential' WHEN 4 THEN 'Commercial' WHEN 5 THEN 'Farm' END,
  CASE (i*i*94510+i*31898+19177)%100003%7 WHEN 0 THEN 'Website' WHEN 1 THEN 'Website' WHEN 2 THEN 'Referral' WHEN 3 THEN 'Referral' WHEN 4 THEN 'Trade show' WHEN 5 THEN 'Radio' WHEN 6 THEN 'Door knock' END,
  ((i*i*80125+i*99832+86395)%100003%100<60)
FROM seq;

CREATE TABLE quotes (
  quote_id INTEGER PRIMARY KEY,
  customer_id INTEGER,
  advisor_id INTEGER,
  quote_date TEXT,
  quoted_amount REAL,
  discount_pct REAL,
  status TEXT,
  finance_requested INTEGER,
  FOREIGN KEY (customer_id) REFERENCES customers(customer_id),
  FOREIGN KEY (advisor_id) REFERENCES employees(employee_id)
);
INSERT INTO quotes
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<380)
SELECT i,
  1+(i*53)%191,
  CASE (i*i*81355+i*1209+30400)%100003%6 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 END,
  date('2023-01-01','+'||((i*i*10086+i*43562+19305)%100003%861)||' days'),
  round(4500+((i*i*47245+i*5112+42661)%100003%9973)*14500/9973.0,2),
  CASE (i*i*9058+i*99140+62840)%100003%5 WHEN 0 THEN 0 WHEN 1 THEN 0 WHEN 2 THEN 2.5 WHEN 3 THEN 5 WHEN 4 THEN 10 END,
  iif(i<=170,'accepted',CASE (i*i*32583+i*48377+65103)%100003%4 WHEN 0 THEN 'declined' WHEN 1 THEN 'declined' WHEN 2 THEN 'expired' WHEN 3 THEN 'pending' END),
  ((i*i*80912+i*3473+3221)%100003%100<35)
FROM seq;

CREATE TABLE installations (
  installation_id INTEGER PRIMARY KEY,
  quote_id INTEGER,
  customer_id INTEGER,
  team_id INTEGER,
  panel_id INTEGER,
  inverter_id INTEGER,
  install_date TEXT,
  panel_count INTEGER,
  system_kw REAL,
  battery_kwh REAL,
  roof_type TEXT,
  contract_value REAL,
  days_on_site INTEGER,
  FOREIGN KEY (customer_id) REFERENCES customers(customer_id),
  FOREIGN KEY (quote_id) REFERENCES quotes(quote_id),
  FOREIGN KEY (team_id) REFERENCES teams(team_id),
  FOREIGN KEY (panel_id) REFERENCES panel_models(panel_id),
  FOREIGN KEY (inverter_id) REFERENCES inverter_models(inverter_id)
);
INSERT INTO installations
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<170)
SELECT i,
  i,
  1+(i*53)%191,
  CASE (i*i*38134+i*70129+22948)%100003%7 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 4 END,
  CASE (i*i*80244+i*45399+15013)%100003%8 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 3 WHEN 4 THEN 3 WHEN 5 THEN 3 WHEN 6 THEN 4 WHEN 7 THEN 5 END,
  (1+(i*i*10725+i*16673+30371)%100003%4),
  NULL,
  0,
  0,
  CASE (i*i*82424+i*74450+54193)%100003%6 WHEN 0 THEN NULL WHEN 1 THEN NULL WHEN 2 THEN NULL WHEN 3 THEN 5 WHEN 4 THEN 9.5 WHEN 5 THEN 13.5 END,
  CASE (i*i*10950+i*47384+32179)%100003%5 WHEN 0 THEN 'Tile' WHEN 1 THEN 'Tile' WHEN 2 THEN 'Slate' WHEN 3 THEN 'Metal' WHEN 4 THEN 'Flat' END,
  0,
  (1+(i*i*36338+i*4673+10346)%100003%5)
FROM seq;
UPDATE installations SET (install_date,contract_value,panel_count)=(SELECT date(quote_date,'+'||(14+quote_id*7%25)||' days'),quoted_amount,CAST(quoted_amount/600 AS INTEGER)+quote_id%5 FROM quotes q WHERE q.quote_id=installations.quote_id);
UPDATE installations SET system_kw=panel_count*(SELECT watts FROM panel_models p WHERE p.panel_id=installations.panel_id)/1000.0;

CREATE TABLE payments (
  payment_id INTEGER PRIMARY KEY,
  installation_id INTEGER,
  payment_date TEXT,
  amount REAL,
  method TEXT,
  stage TEXT,
  reference TEXT,
  FOREIGN KEY (installation_id) REFERENCES installations(installation_id)
);
INSERT INTO payments
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<322)
SELECT i,
  1+(i-1)%170,
  NULL,
  0,
  CASE (i*i*97463+i*99479+2328)%100003%4 WHEN 0 THEN 'Bank transfer' WHEN 1 THEN 'Bank transfer' WHEN 2 THEN 'Card' WHEN 3 THEN 'Finance' END,
  iif(i<=170,'deposit','balance'),
  'PAY'||(5000+i)
FROM seq;
UPDATE payments SET (payment_date,amount)=(SELECT date(install_date,iif(stage='deposit','-10 days','+0 days')),round(contract_value*iif(stage='deposit',0.25,0.75),2) FROM installations n WHERE n.installation_id=payments.installation_id);

CREATE TABLE service_calls (
  call_id INTEGER PRIMARY KEY,
  installation_id INTEGER,
  engineer_id INTEGER,
  call_date TEXT,
  fault_type TEXT,
  severity TEXT,
  hours_spent REAL,
  repair_cost REAL,
  under_warranty INTEGER,
  resolved INTEGER,
  FOREIGN KEY (installation_id) REFERENCES installations(installation_id),
  FOREIGN KEY (engineer_id) REFERENCES employees(employee_id)
);
INSERT INTO service_calls
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<150)
SELECT i,
  (1+(i*i*77445+i*74110+65677)%100003%170),
  CASE (i*i*68200+i*26299+37078)%100003%5 WHEN 0 THEN 5 WHEN 1 THEN 5 WHEN 2 THEN 6 WHEN 3 THEN 8 WHEN 4 THEN 10 END,
  NULL,
  CASE (i*i*58597+i*34437+27608)%100003%6 WHEN 0 THEN 'Inverter fault' WHEN 1 THEN 'Inverter fault' WHEN 2 THEN 'Low output' WHEN 3 THEN 'Roof leak' WHEN 4 THEN 'Bird damage' WHEN 5 THEN 'Monitoring offline' END,
  CASE (i*i*20838+i*24180+95711)%100003%4 WHEN 0 THEN 'low' WHEN 1 THEN 'low' WHEN 2 THEN 'medium' WHEN 3 THEN 'high' END,
  (2+(i*i*94151+i*31321+13224)%100003%13)/2.0,
  round(40+((i*i*91009+i*71318+5859)%100003%9973)*810/9973.0,2),
  ((i*i*25758+i*51045+34648)%100003%100<65),
  ((i*i*30617+i*68026+25948)%100003%100<86)
FROM seq;
UPDATE service_calls SET call_date=(SELECT date(install_date,'+'||CAST((julianday('2025-06-18')-julianday(install_date))*(call_id*37%100)/100 AS INTEGER)||' days') FROM installations n WHERE n.installation_id=service_calls.installation_id);

CREATE TABLE inspections (
  inspection_id INTEGER PRIMARY KEY,
  installation_id INTEGER,
  inspection_date TEXT,
  inspector_name TEXT,
  result TEXT,
  defects_found INTEGER,
  fee REAL,
  certificate_no TEXT,
  FOREIGN KEY (installation_id) REFERENCES installations(installation_id)
);
INSERT INTO inspections
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<158)
SELECT i,
  i,
  NULL,
  CASE (i*i*22536+i*92614+87736)%100003%3 WHEN 0 THEN 'Ruth Amory' WHEN 1 THEN 'Glen Sayer' WHEN 2 THEN 'Pat Okoro' END,
  iif(((i*i*85760+i*78789+9855)%100003%100<12),'fail','pass'),
  0,
  CASE (i*i*68677+i*51538+49734)%100003%3 WHEN 0 THEN 120 WHEN 1 THEN 150 WHEN 2 THEN 180 END,
  'SC'||(7000+i)
FROM seq;
UPDATE inspections SET inspection_date=(SELECT min('2025-06-18',date(install_date,'+6 days')) FROM installations n WHERE n.installation_id=inspections.installation_id), defects_found=iif(result='fail',(1+(rowid*rowid*99287+rowid*15755+66305)%100003%5),0), certificate_no=iif(result='fail',NULL,certificate_no);
