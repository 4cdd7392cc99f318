# Prometheus rules. `page` means that people cannot play; `ticket` can wait until morning.
groups:
  - name: yatzy
    rules:
      - alert: YatzyNoGateway
        expr: absent(yatzy_gateway_sockets)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No gateway reports. Look at the pods, then at the scrape configuration.

      - alert: YatzyNoWorker
        expr: absent(yatzy_worker_requests_in_hand)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No table worker reports, so no move can be made.

      - alert: YatzyNatsUnreachable
        expr: yatzy_nats_connected == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: A part cannot reach NATS. Its log gives the cause.

      - alert: YatzyStorageFilling
        expr: max(yatzy_worker_storage_used_ratio) > 0.8
        labels: {severity: ticket}
        annotations:
          summary: Little room is left. Enlarge the volumes, max_file_store and YATZY_STORAGE_GB.

      - alert: YatzyStorageFull
        expr: sum(rate(yatzy_worker_refusals_total{code="storage_full"}[5m])) > 0
        labels: {severity: page}
        annotations:
          summary: Moves are refused. Enlarge the volumes, max_file_store and YATZY_STORAGE_GB.

      - alert: YatzyStorageUnavailable
        expr: sum(rate(yatzy_worker_refusals_total{code="storage_unavailable"}[1m])) > 0
        for: 3m
        labels: {severity: page}
        annotations:
          summary: JetStream does not answer. Are two of the three NATS servers up?

      - alert: YatzyRequestsFailing
        expr: |
          sum(rate(yatzy_gateway_refusals_total{status=~"5..", code!~"analysis_.*|not_ready"}[5m]))
            > 0.01 * sum(rate(yatzy_gateway_command_seconds_count[5m]))
        for: 10m
        labels: {severity: page}
        annotations:
          summary: More than one command in a hundred fails. If the code is busy, add pods.

      - alert: YatzyMovesSlow
        expr: |
          histogram_quantile(0.99, sum by (le) (rate(yatzy_gateway_command_seconds_bucket[5m])))
            > 0.25
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: The slowest hundredth of moves take over 250 ms. Look at CPU, then at the disks.

      - alert: YatzyAnalysisFailing
        expr: sum(rate(yatzy_gateway_refusals_total{code=~"analysis_.*"}[5m])) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Advice and reviews are refused. Play goes on, but computer players may wait.

      - alert: YatzyComputersLate
        expr: |
          histogram_quantile(0.9, sum by (le) (rate(yatzy_worker_timer_lateness_seconds_bucket[5m])))
            > 5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Computer players and turn clocks run more than five seconds late.

      - alert: YatzySolveFailing
        # The second half sees a first failure, when the series has no earlier value to rise from.
        expr: |
          increase(yatzy_solves_total{outcome="failed"}[30m]) > 0 or (
            yatzy_solves_total{outcome="failed"} unless yatzy_solves_total{outcome="failed"} offset 30m
          )
        labels: {severity: ticket}
        annotations:
          summary: A table could not be solved. The analysis service's log gives the cause.

      - alert: YatzyPushesFailing
        expr: |
          sum by (service) (rate(yatzy_worker_pushes_total{outcome!~"sent|dead"}[10m]))
            > sum by (service) (rate(yatzy_worker_pushes_total[10m])) / 2
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Most pushes to one service fail. Check the workers' egress, key and contact.

      - alert: YatzyBackupOverdue
        # From kube-state-metrics. Until a backup has succeeded, the CronJob's own age counts, and
        # without components/backups there is neither. 26 hours are a day and the Job's deadline.
        expr: |
          time() - (
            max(kube_cronjob_status_last_successful_time{namespace="yatzy", cronjob="backup"})
              or max(kube_cronjob_created{namespace="yatzy", cronjob="backup"})
          ) > 26 * 3600
        labels: {severity: ticket}
        annotations:
          summary: No good backup for 26 hours. Read the last Job's log, or resume the CronJob.
