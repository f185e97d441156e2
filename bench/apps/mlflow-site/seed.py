"""Fills a tracking store with two experiments, their runs and a registered model."""
import sys

from mlflow import MlflowClient

client = MlflowClient(sys.argv[1])
RUNS = [
    ("baseline", "logistic", 0.1, 0.71),
    ("small-forest", "forest", 0.05, 0.82),
    ("deep-forest", "forest", 0.01, 0.88),
    ("boosted", "boosting", 0.03, 0.91),
    ("broken-import", "boosting", 0.5, 0.42),
    ("wide-net", "network", 0.001, 0.86),
]

churn = client.create_experiment("churn-prediction")
for hour, (name, model, rate, accuracy) in enumerate(RUNS):
    start = 1741600000000 + hour * 3600000
    run = client.create_run(churn, start, {"mlflow.user": "tester", "stage": "trial"}, name).info
    client.log_param(run.run_id, "model", model)
    client.log_param(run.run_id, "learning_rate", rate)
    client.log_metric(run.run_id, "accuracy", accuracy)
    for step in range(5):
        client.log_metric(run.run_id, "loss", round(1 - accuracy * (step + 1) / 5, 3), step=step)
    client.set_terminated(run.run_id, end_time=start + 90000)

for name in ["price-forecast", "old-sandbox"]:
    client.set_terminated(client.create_run(client.create_experiment(name), run_name="first-try").info.run_id)

for name in ["churn-classifier", "price-model"]:
    client.create_registered_model(name)
    for _ in range(2):
        client.create_model_version(name, run.artifact_uri, run.run_id)
