from django.db import migrations

STOPPED = """
UPDATE catalog_feedimport SET is_stopped = true WHERE error LIKE 'The import was stopped.%'
"""

# The file's order is not known, so the failed photos follow the stored ones. They go to the last import to report one.
RETRIES = """
INSERT INTO catalog_photoretry (product_id, feed_import_id, photos)
SELECT product.id, reported.id,
       (SELECT jsonb_agg(photo ORDER BY place) FROM (
            SELECT position AS place, jsonb_build_array(
                -- A retry tells photos by name, and uploads may share one.
                CASE WHEN count(*) OVER (PARTITION BY name) > 1 THEN name || ' (' || position || ')' ELSE name END,
                photo_id, '', NULL) AS photo
            FROM catalog_productimage WHERE product_id = product.id AND NOT product.retry_urls ? name
            UNION ALL
            SELECT 100 + number, jsonb_build_array(url, NULL, '', NULL)
            FROM jsonb_array_elements_text(product.retry_urls) WITH ORDINALITY AS failed (url, number)
        ) AS photos)
FROM catalog_product product
JOIN catalog_merchant merchant ON merchant.id = product.merchant_id
LEFT JOIN (
    SELECT max(job.id) AS id, coalesce(owner.name, problem.merchant) AS merchant, problem.sku
    FROM catalog_importproblem problem
    JOIN catalog_feedimport job ON job.id = problem.feed_import_id AND NOT job.is_retry
    LEFT JOIN catalog_merchant owner ON owner.id = job.merchant_id
    WHERE problem.outcome IN ('photo', 'failed') GROUP BY 2, 3
) AS reported ON (reported.merchant, reported.sku) = (merchant.name, product.sku)
WHERE product.retry_urls <> '[]' AND jsonb_typeof(product.retry_urls) = 'array'
"""

# Their items hold only the failed photos, which would now replace the others.
RESTAGE_RETRIES = """
DELETE FROM catalog_importitem WHERE feed_import_id IN (SELECT id FROM catalog_feedimport WHERE is_retry);
UPDATE catalog_feedimport SET total = NULL, processed = 0, careful_until = 0 WHERE is_retry AND status = 'running'
"""

# What was changed after an import that is still open began.
LAST_WORDS = r"""
INSERT INTO catalog_lastword (key, said_at, fields)
SELECT md5(merchant_id || E'\n' || sku)::uuid, revised_at,
       jsonb_strip_nulls(jsonb_build_object('photos', extract(epoch FROM photos_as_of)))
FROM catalog_product
WHERE revised_at > (SELECT min(started_at) FROM catalog_feedimport WHERE status = 'running' OR to_retire > 0)
"""


class Migration(migrations.Migration):
    dependencies = [("catalog", "0003_questions_and_saved_feeds")]

    operations = [
        *(migrations.RunSQL(sql, migrations.RunSQL.noop) for sql in (STOPPED, RETRIES, RESTAGE_RETRIES, LAST_WORDS)),
        migrations.RunSQL("SET CONSTRAINTS ALL IMMEDIATE", migrations.RunSQL.noop),  # Or the table cannot be altered.
        migrations.RemoveField(model_name="product", name="photos_as_of"),
    ]
