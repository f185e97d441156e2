# Prints what the database holds, as JSON.
require './config/environment'

issues = Issue.all.to_h do |issue|
  names = [issue.status, issue.priority, issue.assigned_to].map { |value| value&.name }
  notes = issue.journals.map(&:notes).select(&:present?)
  [issue.id, [issue.tracker.name, issue.subject, *names, issue.due_date, issue.done_ratio, issue.description.to_s, *notes]]
end
queries = IssueQuery.where.not(project_id: nil).map do |query|
  [query.name, query.operator_for('tracker_id'), *Tracker.where(id: query.values_for('tracker_id')).map(&:name)]
end

puts({
  issues: issues,
  hidden: Issue.where(is_private: true).map(&:subject),
  attachments: Attachment.all.map { |file| [file.container&.subject, file.filename, file.filesize] },
  queries: queries,
  time: TimeEntry.order(:id).map { |entry| [entry.issue_id, entry.spent_on, entry.hours, entry.activity.name, entry.comments] },
  members: Member.order(:id).map { |member| [member.name, *member.roles.map(&:name)] },
  versions: Version.order(:id).map { |version| [version.name, version.description, version.status, version.due_date] },
  wiki: WikiPage.all.map { |page| [page.title, page.text, page.content.comments] }
}.to_json)
