# Creates the database, and fills it with a project that is under way.
require './config/environment'

login, password, mail = ARGV
ActiveRecord::Migration.verbose = false
ActiveRecord::Base.connection.execute('PRAGMA synchronous = OFF')
ActiveRecord::Base.connection.migration_context.migrate
ActiveRecord::Base.descendants.each(&:reset_column_information)
Redmine::DefaultData::Loader.load('en')
Setting.notified_events = []

def add_user(login, name, mail, **rest)
  firstname, lastname = name.split
  User.create!(login: login, firstname: firstname, lastname: lastname, mail: mail, language: 'en', **rest)
end

tester = User.current = add_user(login, 'Toni Tester', mail, password: password, admin: true)
priya, marco = ['Priya Nair', 'Marco Bellini', 'Hana Sato', 'Owen Clarke'].map do |name|
  add_user(name.split.first.downcase, name, "#{name.split.first.downcase}@example.com")
end
User.find_by_login('admin').lock!

shop = Project.create!(name: 'Web Shop', identifier: 'shop', description: 'The online store and its checkout.')
Project.create!(name: 'Mobile App', identifier: 'mobile', description: 'The app for phones.')
{ tester => 'Manager', priya => 'Developer', marco => 'Reporter' }.each do |user, role|
  Member.create!(project: shop, user: user, roles: [Role.find_by_name(role)])
end
%w[1.0 1.1].each { |name| Version.create!(project: shop, name: name) }

[
  ['Bug', 'Cart total ignores discounts', 'High', priya],
  ['Feature', 'Add gift cards', 'Normal', nil],
  ['Bug', 'Logo is blurry on tablets', 'Low', marco],
  ['Support', 'Customer cannot reset password', 'Normal', tester],
  ['Feature', 'Export orders as CSV', 'Normal', priya],
  ['Bug', 'Search is slow', 'Normal', nil],
  ['Support', 'Update the returns policy', 'Low', nil],
  ['Feature', 'Wish list', 'Normal', marco]
].each do |tracker, subject, priority, assignee|
  Issue.create!(project: shop.reload, author: tester, tracker: Tracker.find_by_name(tracker), subject: subject,
                priority: IssuePriority.find_by_name(priority), assigned_to: assignee, start_date: '2025-03-03')
end

[[1, 2, 'Reproduced the fault'], [5, 1.5, 'Drafted the columns'], [5, 4, 'Logged twice by mistake']].each do |id, hours, comments|
  TimeEntry.create!(issue: Issue.find(id), user: priya, author: priya, hours: hours, comments: comments,
                    spent_on: '2025-03-04', activity: TimeEntryActivity.find_by_name('Development'))
end

page = WikiPage.new(wiki: shop.wiki, title: 'Wiki')
page.save_with_content(WikiContent.new(text: "h1. Team handbook\n\nWe release on Tuesdays.", author: tester))
