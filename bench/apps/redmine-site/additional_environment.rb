# A second thread, for a job or a request, would find the SQLite file locked.
config.active_job.queue_adapter = :inline
config.allow_concurrency = false
