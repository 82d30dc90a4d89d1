-- One view for each predicate. A "reads:" comment words the predicate in English readings.

CREATE TEMP VIEW planet AS SELECT id FROM bodies WHERE kind IN ('rocky', 'gas giant', 'ice giant');
CREATE TEMP VIEW dwarf_planet AS SELECT id FROM bodies WHERE kind = 'dwarf planet';
CREATE TEMP VIEW gas_giant AS SELECT id FROM bodies WHERE kind = 'gas giant';
CREATE TEMP VIEW ice_giant AS SELECT id FROM bodies WHERE kind = 'ice giant';
CREATE TEMP VIEW moon AS SELECT id FROM bodies WHERE kind = 'moon';
CREATE TEMP VIEW mission AS SELECT id FROM missions;
CREATE TEMP VIEW astronomer AS SELECT id FROM people;
CREATE TEMP VIEW agency AS SELECT id FROM agencies;

-- reads: {1} is rocky
CREATE TEMP VIEW rocky AS SELECT id FROM bodies WHERE kind = 'rocky';
CREATE TEMP VIEW has_rings AS SELECT id FROM bodies WHERE bodies.has_rings;

CREATE TEMP VIEW orbits AS SELECT id, parent FROM bodies;
CREATE TEMP VIEW discovered AS SELECT discoverer, id FROM bodies;
CREATE TEMP VIEW launched AS SELECT missions.agency, id FROM missions;
CREATE TEMP VIEW visited AS SELECT visits.mission, body FROM visits;
-- reads: {1} landed on {2}
CREATE TEMP VIEW landed AS SELECT visits.mission, body FROM visits WHERE visits.landed;

-- reads: radius (km)
CREATE TEMP VIEW radius AS SELECT id, radius_km FROM bodies;
-- reads: mass (10^21 kg)
CREATE TEMP VIEW mass AS SELECT id, mass_1e21_kg FROM bodies;
-- reads: orbital distance (1,000 km)
CREATE TEMP VIEW distance AS SELECT id, distance_1000_km FROM bodies;
-- reads: orbital period (days)
CREATE TEMP VIEW period AS SELECT id, period_days FROM bodies;
-- reads: surface gravity (m/s²)
CREATE TEMP VIEW gravity AS SELECT id, gravity_m_s2 FROM bodies;
-- reads: mean temperature (°C)
CREATE TEMP VIEW temperature AS SELECT id, temperature_c FROM bodies;
CREATE TEMP VIEW discovery_year AS SELECT id, bodies.discovery_year FROM bodies;
CREATE TEMP VIEW launch_year AS SELECT id, missions.launch_year FROM missions;

-- Names, for each type of constant: questions may use them, and answers show them.
CREATE TEMP VIEW planet_name AS SELECT id, name FROM bodies WHERE kind NOT IN ('star', 'moon');
CREATE TEMP VIEW moon_name AS SELECT id, name FROM bodies WHERE kind = 'moon';
CREATE TEMP VIEW star_name AS SELECT id, name FROM bodies WHERE kind = 'star';
CREATE TEMP VIEW mission_name AS SELECT id, name FROM missions;
CREATE TEMP VIEW astronomer_name AS SELECT id, name FROM people;
CREATE TEMP VIEW agency_name AS SELECT id, name FROM agencies;

-- The name of a thing whose type a form leaves open.
CREATE TEMP VIEW name AS
  SELECT id, name FROM bodies UNION ALL SELECT id, name FROM missions
  UNION ALL SELECT id, name FROM people UNION ALL SELECT id, name FROM agencies;
