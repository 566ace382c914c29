-- bin/auger runs this once, to learn which classes to put in the JVM's class-data archive. No result is kept.
CREATE TEMPORARY TABLE staff AS
SELECT employee_id AS id, full_name AS name, position_title AS job, CAST(salary AS DECIMAL(12, 2)) AS pay, salary AS rate,
  CAST(birth_date AS DATE) AS born, CAST(hire_date AS TIMESTAMP) AS hired, supervisor_id AS boss, SPLIT(full_name, ' ') AS words
FROM cp.`employee.json`;
SELECT * FROM staff LIMIT 3;
SELECT job, COUNT(*), COUNT(DISTINCT boss), SUM(pay * (1 - 0.1)), AVG(rate), MIN(name), MAX(born), STDDEV(rate)
FROM staff WHERE born < DATE '1990-01-01' - INTERVAL '1' DAY AND name LIKE '%a%' AND boss IN (1, 2, 5)
GROUP BY job HAVING COUNT(*) > 0 ORDER BY 2 DESC, 1 LIMIT 3;
WITH teams AS (SELECT boss, SUM(pay) AS cost FROM staff GROUP BY ROLLUP (boss))
SELECT UPPER(s.name), EXTRACT(YEAR FROM s.hired), RANK() OVER (PARTITION BY s.job ORDER BY t.cost),
  CASE WHEN t.cost BETWEEN 1 AND 9 THEN 'low' ELSE COALESCE(SUBSTR(b.name, 1, 2), '') || '.' END
FROM staff s JOIN teams t ON s.id = t.boss LEFT JOIN staff b ON b.id = s.boss
WHERE t.cost > (SELECT AVG(cost) FROM teams) AND EXISTS (SELECT 1 FROM staff x WHERE x.boss = s.id) ORDER BY 1;
SELECT FLATTEN(words) FROM staff WHERE id = 1 UNION SELECT REGEXP_REPLACE(words[0], 'a', 'b') FROM staff WHERE id = 2;
ALTER SESSION SET `store.format` = 'csv';
CREATE TEMPORARY TABLE cells AS SELECT id, name, born FROM staff;
SELECT COUNT(columns[1]) FROM cells;
SELECT MAX(id) FROM cells;
SHOW SCHEMAS;
