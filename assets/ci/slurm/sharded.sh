#!/usr/bin/env bash
# Grades the class as a Slurm job array, and joins the shards into reports/ when every task has ended.
#
#   bash grade-slurm.sh submissions/ [options of grade]
#
# This folder, `grade` and the compilers must be at the same paths on every node, and the nodes must allow user
# namespaces. sbatch takes a partition or an account from SBATCH_PARTITION and SBATCH_ACCOUNT.
#SBATCH --cpus-per-task=2
#SBATCH --mem=3G
#SBATCH --time=1:00:00
set -euo pipefail
shards=@SHARDS@

case ${1-} in
--task)
  # Each array has a folder of its own, so that an old shard never stands in for one that failed.
  exec grade "${@:2}" --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" --jobs "$SLURM_CPUS_PER_TASK" \
    --out "shards/$SLURM_ARRAY_JOB_ID/$SLURM_ARRAY_TASK_ID"
  ;;
--merge)
  exec grade merge "shards/$2"/* --out reports
  ;;
*)
  # Logs and shards hold marks and sources, on a machine that others share.
  mkdir -p shards reports
  chmod go-rwx shards reports
  array=$(sbatch --parsable --job-name=grade --array="1-$shards" --output=shards/%A-%a.log "$0" --task "${@:-submissions/}")
  array=${array%%;*}
  merge=$(sbatch --parsable --job-name=grade-merge --dependency="afterany:$array" \
    --output="shards/$array-merge.log" "$0" --merge "$array")
  echo "Submitted the array $array and the merge ${merge%%;*}, whose summary will be in shards/$array-merge.log."
  ;;
esac
