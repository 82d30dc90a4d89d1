// Kinds of query about the large shop, each as a tree and as the SQL that a competent person would write.
import { customerName, orderReference, productName } from "./million.ts";

const [CUSTOMER, PRODUCT, REFERENCE] = [customerName(77), productName(42), orderReference(505)];
const IN_2024 = "placed_at >= '2024-01-01' AND placed_at < '2025-01-01'";
const COUNTS = "SELECT customer_id, count(*) AS n FROM orders GROUP BY 1";

export const QUERY_KINDS: readonly (readonly [kind: string, tree: string, sql: string])[] = [
  [
    "Look-up by a code",
    `(query (show orders.status orders.total) (where (= orders.reference "${REFERENCE}")))`,
    `SELECT status, total FROM orders WHERE reference = '${REFERENCE}'`,
  ],
  [
    "Look-up by name",
    `(query (show customers.email) (where (= customers "${CUSTOMER}")))`,
    `SELECT email FROM customers WHERE name = '${CUSTOMER}'`,
  ],
  [
    "Text search",
    '(query (show customers) (where (contains customers.email "linmak")))',
    "SELECT name FROM customers WHERE email LIKE '%linmak%'",
  ],
  [
    "Filter through a join",
    `(query (show orders.reference orders.total) (where (= customers "${CUSTOMER}")))`,
    `SELECT reference, total FROM orders JOIN customers c ON c.id = customer_id WHERE c.name = '${CUSTOMER}'`,
  ],
  [
    "Total in a period",
    "(query (show (sum orders.total)) (where (= orders.placed_at 2024)))",
    `SELECT sum(total) FROM orders WHERE ${IN_2024}`,
  ],
  [
    "Total through two joins",
    '(query (show (sum orders.total)) (where (= countries "Sweden")))',
    `SELECT sum(total) FROM orders JOIN customers c ON c.id = customer_id JOIN countries n ON n.id = country_id
     WHERE n.name = 'Sweden'`,
  ],
  [
    "Count by a column",
    "(query (show orders.status (count orders)) (by orders.status))",
    "SELECT status, count(*) FROM orders GROUP BY 1",
  ],
  [
    "Count per parent",
    "(query (show customers (count orders)) (by customers))",
    `SELECT name, coalesce(n, 0) FROM customers LEFT JOIN (${COUNTS}) ON customer_id = id`,
  ],
  [
    "Sum per grandparent",
    "(query (show countries (sum orders.total)) (by countries))",
    `SELECT n.name, sum(total) FROM orders JOIN customers c ON c.id = customer_id JOIN countries n ON n.id = country_id
     GROUP BY n.id`,
  ],
  [
    "Top N by a column",
    "(query (show orders.total) (order (desc orders.total)) (limit 10))",
    "SELECT total FROM orders ORDER BY total DESC LIMIT 10",
  ],
  [
    "Top N by an aggregate",
    "(query (show customers) (where (= orders.placed_at 2024)) (order (desc (sum orders.total))) (limit 5))",
    `SELECT name FROM orders JOIN customers c ON c.id = customer_id WHERE ${IN_2024}
     GROUP BY c.id ORDER BY sum(total) DESC LIMIT 5`,
  ],
  [
    "Superlative of a column",
    "(query (show orders.reference) (most orders.total))",
    "SELECT reference FROM orders WHERE total = (SELECT max(total) FROM orders)",
  ],
  [
    "Superlative of a count",
    "(query (show customers) (most (count orders)))",
    `WITH counts AS (${COUNTS})
     SELECT name FROM counts JOIN customers ON id = customer_id WHERE n = (SELECT max(n) FROM counts)`,
  ],
  [
    "Fewest",
    "(query (show customers) (least (count orders)))",
    `WITH counts AS (SELECT name, coalesce(n, 0) AS n FROM customers LEFT JOIN (${COUNTS}) ON customer_id = id)
     SELECT name FROM counts WHERE n = (SELECT min(n) FROM counts)`,
  ],
  [
    "No related rows",
    "(query (show customers) (where (not (has orders))))",
    "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders WHERE customer_id IS NOT NULL)",
  ],
  [
    "Some related row",
    "(query (show customers) (where (> orders.total 5500)))",
    "SELECT name FROM customers WHERE id IN (SELECT customer_id FROM orders WHERE total > 5500)",
  ],
  [
    "Aggregates of two tables",
    "(query (show countries (count customers) (sum orders.total)) (by countries))",
    `SELECT n.name, count(*), sum(spent) FROM countries n JOIN customers c ON country_id = n.id
     LEFT JOIN (SELECT customer_id, sum(total) AS spent FROM orders GROUP BY 1) ON customer_id = c.id GROUP BY n.id`,
  ],
  [
    "Two totals for one parent",
    `(query (show (sum orders.total) (sum order_items.quantity)) (where (= customers "${CUSTOMER}")))`,
    `WITH theirs AS (SELECT o.* FROM orders o JOIN customers c ON c.id = customer_id WHERE name = '${CUSTOMER}')
     SELECT sum(total), (SELECT sum(quantity) FROM order_items WHERE order_id IN (SELECT id FROM theirs)) FROM theirs`,
  ],
  [
    "Through a junction",
    `(query (show customers) (where (= products "${PRODUCT}")))`,
    `SELECT name FROM customers WHERE id IN (SELECT customer_id FROM order_items JOIN orders o ON o.id = order_id
     JOIN products p ON p.id = product_id WHERE p.name = '${PRODUCT}')`,
  ],
  [
    "Sum of a formula",
    "(query (show categories (sum (* order_items.quantity order_items.unit_price))) (by categories))",
    `SELECT c.name, sum(quantity * unit_price) FROM order_items JOIN products p ON p.id = product_id
     JOIN categories c ON c.id = category_id GROUP BY c.id`,
  ],
  [
    "Distinct count",
    "(query (show (count-distinct orders.customer_id)) (where (= orders.placed_at 2024)))",
    `SELECT count(DISTINCT customer_id) FROM orders WHERE ${IN_2024}`,
  ],
  [
    "Count through a junction",
    "(query (show categories (count orders)) (by categories))",
    `SELECT c.name, count(DISTINCT order_id) FROM order_items JOIN products p ON p.id = product_id
     JOIN categories c ON c.id = category_id GROUP BY c.id`,
  ],
  [
    "Share of each group",
    "(query (show orders.status (share (sum orders.total))) (by orders.status))",
    "SELECT status, 100 * sum(total) / sum(sum(total)) OVER () FROM orders GROUP BY 1",
  ],
  [
    "Share of a condition",
    '(query (show (share (count orders (where (= orders.status "cancelled"))))))',
    "SELECT 100.0 * sum(status = 'cancelled') / count(*) FROM orders",
  ],
  [
    "Monthly trend",
    "(query (show (month orders.placed_at) (sum orders.total)) (by (month orders.placed_at)))",
    "SELECT strftime('%Y-%m', placed_at), sum(total) FROM orders GROUP BY 1 ORDER BY 1",
  ],
  [
    "Change from the year before",
    "(query (show (year orders.placed_at) (change (count orders))) (by (year orders.placed_at)))",
    `SELECT year, n - lag(n) OVER (ORDER BY year)
     FROM (SELECT strftime('%Y', placed_at) AS year, count(*) AS n FROM orders GROUP BY 1)`,
  ],
  [
    "Average per parent",
    "(query (show (avg (count orders) (per customers))))",
    `SELECT avg(coalesce(n, 0)) FROM customers LEFT JOIN (${COUNTS}) ON customer_id = id`,
  ],
  [
    "Above the average",
    "(query (show (count orders)) (where (> orders.total (query (show (avg orders.total))))))",
    "SELECT count(*) FROM orders WHERE total > (SELECT avg(total) FROM orders)",
  ],
  [
    "Condition on groups",
    "(query (show customers) (by customers) (having (> (count orders) 18)))",
    `SELECT name FROM customers JOIN (${COUNTS} HAVING n > 18) ON customer_id = id`,
  ],
  [
    "Set operation",
    `(except (query (show customers) (where (= orders.placed_at 2024)))
             (query (show customers) (where (= orders.placed_at 2025))))`,
    `SELECT name FROM customers WHERE id IN (SELECT customer_id FROM orders WHERE ${IN_2024}
     EXCEPT SELECT customer_id FROM orders WHERE placed_at >= '2025-01-01' AND placed_at < '2026-01-01')`,
  ],
  [
    "Median",
    "(query (show (median orders.total)))",
    `SELECT avg(total) FROM (SELECT total FROM orders ORDER BY total
     LIMIT 2 - (SELECT count(*) FROM orders) % 2 OFFSET (SELECT (count(*) - 1) / 2 FROM orders))`,
  ],
];
